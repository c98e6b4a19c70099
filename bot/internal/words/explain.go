package words

import (
	"slices"
	"strconv"
	"strings"

	"sudokubot/bot/internal/locale"
	"sudokubot/solver"
)

// Explanation words what is wrong or spare in g, a sentence a line. It may
// give away digits, unless g has exactly one solution.
func (s Speaker) Explanation(g solver.Grid, e solver.Explanation) []string {
	if len(g.Clashes()) > 0 {
		return []string{s.Clashes(g)}
	}
	lines := s.Diagnosis(g, e)
	if len(e.Varying) > 0 {
		lines = append(lines, s.Plural("varying", len(e.Varying), locale.Fill{"Cells": s.And(s.Shorten(locale.Strings(e.Varying)))}))
	}
	if len(e.Add) > 0 {
		lines = append(lines, s.Repair(e), Repaired(g, e).String())
	}
	return lines
}

// Diagnosis words what an explanation says about the givens.
func (s Speaker) Diagnosis(g solver.Grid, e solver.Explanation) []string {
	var lines []string
	say := func(key string, cells []solver.Cell) {
		if len(cells) > 0 {
			lines = append(lines, s.Plural(key, len(cells), locale.Fill{"Cells": s.Or(s.Shorten(locale.Strings(cells)))}))
		}
	}
	switch {
	case e.Remove != nil && len(e.Remove) == 0:
		lines = append(lines, s.Text("typo-none"))
	case e.RemoveUnique > 0:
		say("typo-unique", e.Remove[:e.RemoveUnique])
		say("typo-also", e.Remove[e.RemoveUnique:])
	default:
		say("typo", e.Remove)
	}
	if clues := (locale.Fill{"Clues": strconv.Itoa(g.Clues())}); len(e.Redundant) > 0 {
		clues["Cells"] = s.Or(s.Shorten(locale.Strings(e.Redundant)))
		lines = append(lines, s.Plural("redundant", len(e.Redundant), clues))
	} else if e.Redundant != nil {
		lines = append(lines, s.Fill("minimal", clues))
	}
	return lines
}

// Repair introduces the clues that make a puzzle unique.
func (s Speaker) Repair(e solver.Explanation) string {
	if len(e.Add) > s.listed {
		return s.Plural("repair-many", len(e.Add), nil)
	}
	return s.Fill("repair", locale.Fill{"Clues": s.And(locale.Strings(e.Add))})
}

// Clashes words g's clashes. Cells that share a line and a box are named once.
func (s Speaker) Clashes(g solver.Grid) string {
	var distinct []solver.Clash
	for _, clash := range g.Clashes() {
		if !slices.ContainsFunc(distinct, func(d solver.Clash) bool { return slices.Equal(d.Cells, clash.Cells) }) {
			distinct = append(distinct, clash)
		}
	}
	var parts []string
	maxClashes := s.listed / 3 // each names two cells or more
	for _, clash := range distinct[:min(len(distinct), maxClashes)] {
		parts = append(parts, s.Fill("clash", locale.Fill{
			"Times": s.Text("times-" + strconv.Itoa(len(clash.Cells))),
			"Digit": strconv.Itoa(int(clash.Digit)),
			"House": s.House(clash.House),
			"Cells": s.And(locale.Strings(clash.Cells)),
		}))
	}
	if more := len(distinct) - maxClashes; more > 0 {
		parts = append(parts, s.Plural("clash-more", more, nil))
	}
	return s.Fill("clashes", locale.Fill{"Clashes": strings.Join(parts, s.Text("clause-separator"))})
}

// Repaired returns g with the clues that make it unique.
func Repaired(g solver.Grid, e solver.Explanation) solver.Grid {
	for _, clue := range e.Add {
		g[clue.Cell] = clue.Digit
	}
	return g
}

package bot

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"sudokubot/bot/internal/locale"
	"sudokubot/solver"
	"sudokubot/solver/paste"
)

// The longest lists that a sentence spells out. The picture marks the rest.
const (
	maxListed  = 8
	maxClashes = 3
)

// Wording puts the solver's results into the bot's words, for a program that
// shows them outside a chat. The words may change between releases. It is safe
// for concurrent use.
type Wording struct {
	p locale.Printer
}

// NewWording returns the wording in the first of the BCP 47 languages that the
// bot speaks, or else in English.
func NewWording(languages ...string) Wording { return Wording{locale.For(languages...)} }

// Count words a tally that was made under the time limit.
func (w Wording) Count(t solver.Tally, limit time.Duration) string {
	return w.sentences(w.count(t, limit))
}

// sentences puts a headline and its detail on one line.
func (w Wording) sentences(headline, detail string) string {
	if detail == "" {
		return headline
	}
	return w.p.Fill("sentence", locale.Fill{"Text": headline}) + w.p.Text("sentence-separator") + detail
}

// count returns the answer and, if it is not exact, the reason.
func (w Wording) count(t solver.Tally, limit time.Duration) (headline, detail string) {
	n := t.Count.String()
	with := locale.Fill{"Limit": w.duration(limit)}
	switch {
	case t.Exact && n == "0":
		return w.p.Text("no-solution"), ""
	case t.Exact && n == "1":
		return w.p.Text("count-unique"), ""
	case t.Exact:
		return w.p.PluralDigits("count-exact", n, nil), ""
	case n == "0":
		return w.p.Text("count-unknown"), w.p.Fill("count-unknown-why", with)
	case n == "1":
		return w.p.PluralDigits("count-at-least", n, nil), w.p.Fill("count-unsettled-why", with)
	case t.Estimate == nil:
		return w.p.PluralDigits("count-at-least", n, nil), w.p.Fill("count-at-least-why", with)
	}
	e := t.Estimate
	margin := math.Ceil(100 * max(e.High-e.Value, e.Value-e.Low) / e.Value)
	return w.p.Fill("count-estimate", locale.Fill{"About": scientific(e.Value), "Margin": fmt.Sprintf("%.0f", max(margin, 1))}),
		w.p.PluralDigits("count-estimate-why", n, with)
}

// scientific writes x as "6.7 × 10²¹", with one more figure where two would
// round by over 2%.
func scientific(x float64) string {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', 1, 64), "e+")
	if mantissa < "2.5" {
		mantissa, exponent, _ = strings.Cut(strconv.FormatFloat(x, 'e', 2, 64), "e+")
	}
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return mantissa + " × 10" + strings.Map(func(r rune) rune { return raised[r-'0'] }, strings.TrimPrefix(exponent, "0"))
}

func (w Wording) duration(d time.Duration) string {
	value, key := d.Seconds(), "seconds"
	if d < time.Second {
		value, key = max(value*1000, 0.01), "milliseconds"
	}
	scale := 1.0
	if value < 1 {
		scale = 100
	} else if value < 10 {
		scale = 10
	}
	return w.p.Fill(key, locale.Fill{"N": strconv.FormatFloat(math.Round(value*scale)/scale, 'f', -1, 64)})
}

// capital raises a name's first letter, to start a sentence.
func capital(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(r)) + s[size:]
}

func (w Wording) number(n int) string { return w.p.Number(strconv.Itoa(n)) }

// Fault words why a paste is not a puzzle, as in "row 4 has 8 cells".
func (w Wording) Fault(f *paste.Fault) string {
	switch f.Kind {
	case paste.CellCount:
		return w.p.Plural("fault-cells", f.Count, nil)
	case paste.LinkCellCount:
		return w.p.Plural("fault-link-cells", f.Count, nil)
	case paste.RowLength:
		rows := make([]string, len(f.Rows))
		for i, r := range f.Rows {
			rows[i] = w.p.Plural("fault-row", r.Cells, locale.Fill{"Row": strconv.Itoa(r.Number)})
		}
		return w.p.And(rows)
	case paste.RowCount:
		return w.p.Plural("fault-rows", f.Count, nil)
	case paste.StrayCharacter:
		with := locale.Fill{"Number": strconv.Itoa(int(f.Cell) + 1), "Cell": f.Cell.String(), "Character": string(f.Rune)}
		if unicode.IsLetter(f.Rune) {
			return w.p.Fill("fault-letter", with)
		}
		with["Character"] = strconv.QuoteRune(f.Rune)
		return w.p.Fill("fault-character", with)
	case paste.OtherSize:
		return w.p.Fill("fault-size", locale.Fill{"N": strconv.Itoa(f.Count)})
	case paste.UnreadableLink:
		return w.p.Text("fault-link")
	case paste.RoundedNumber:
		return w.p.Text("fault-rounded")
	}
	return f.Error()
}

// Explanation words what is wrong or spare in g, a sentence a line. It may
// give away digits, unless g has exactly one solution.
func (w Wording) Explanation(g solver.Grid, e solver.Explanation) []string {
	if len(g.Clashes()) > 0 {
		return []string{w.clashes(g)}
	}
	lines := w.diagnosis(g, e)
	if len(e.Varying) > 0 {
		lines = append(lines, w.p.Plural("varying", len(e.Varying), locale.Fill{"Cells": w.p.And(w.shorten(locale.Strings(e.Varying)))}))
	}
	if len(e.Add) > 0 {
		lines = append(lines, w.repair(e), repaired(g, e).String())
	}
	return lines
}

// diagnosis words what an explanation says about the givens.
func (w Wording) diagnosis(g solver.Grid, e solver.Explanation) []string {
	var lines []string
	say := func(key string, cells []solver.Cell) {
		if len(cells) > 0 {
			lines = append(lines, w.p.Plural(key, len(cells), locale.Fill{"Cells": w.p.Or(w.shorten(locale.Strings(cells)))}))
		}
	}
	switch {
	case e.Remove != nil && len(e.Remove) == 0:
		lines = append(lines, w.p.Text("typo-none"))
	case e.RemoveUnique > 0:
		say("typo-unique", e.Remove[:e.RemoveUnique])
		say("typo-also", e.Remove[e.RemoveUnique:])
	default:
		say("typo", e.Remove)
	}
	if clues := (locale.Fill{"Clues": strconv.Itoa(g.Clues())}); len(e.Redundant) > 0 {
		clues["Cells"] = w.p.Or(w.shorten(locale.Strings(e.Redundant)))
		lines = append(lines, w.p.Plural("redundant", len(e.Redundant), clues))
	} else if e.Redundant != nil {
		lines = append(lines, w.p.Fill("minimal", clues))
	}
	return lines
}

func (w Wording) repair(e solver.Explanation) string {
	return w.p.Plural("repair", len(e.Add), locale.Fill{"Clues": w.p.And(w.shorten(locale.Strings(e.Add)))})
}

// shorten ends a long list with "12 more".
func (w Wording) shorten(items []string) []string {
	if len(items) <= maxListed+1 {
		return items
	}
	return append(items[:maxListed], w.p.Plural("list-more", len(items)-maxListed, nil))
}

// clashes words g's clashes. Cells that share a line and a box are named once.
func (w Wording) clashes(g solver.Grid) string {
	var distinct []solver.Clash
	for _, clash := range g.Clashes() {
		if !slices.ContainsFunc(distinct, func(d solver.Clash) bool { return slices.Equal(d.Cells, clash.Cells) }) {
			distinct = append(distinct, clash)
		}
	}
	var parts []string
	for _, clash := range distinct[:min(len(distinct), maxClashes)] {
		parts = append(parts, w.p.Fill("clash", locale.Fill{
			"Times": w.p.Text("times-" + strconv.Itoa(len(clash.Cells))),
			"Digit": strconv.Itoa(int(clash.Digit)),
			"House": w.p.House(clash.House),
			"Cells": w.p.And(locale.Strings(clash.Cells)),
		}))
	}
	if more := len(distinct) - maxClashes; more > 0 {
		parts = append(parts, w.p.Plural("clash-more", more, nil))
	}
	return w.p.Fill("clashes", locale.Fill{"Clashes": strings.Join(parts, w.p.Text("clause-separator"))})
}

// Verdict words the marking of an answer: the result, then a sentence a line.
// The tally is the puzzle's, and matters only for a correct answer.
func (w Wording) Verdict(v solver.Verdict, t solver.Tally) []string {
	if v.Correct {
		lines := []string{w.p.Text("check-correct")}
		rank := locale.Fill{"Rank": w.p.Number(strconv.FormatUint(v.Rank, 10))}
		switch several := t.Count != nil && t.Count.Cmp(big.NewInt(1)) > 0; {
		case several && v.Rank == 0:
			lines = append(lines, w.p.Text("check-one-of-many"))
		case several && t.Exact:
			lines = append(lines, w.p.PluralDigits("check-rank-of", t.Count.String(), rank))
		case several || v.Rank > 1:
			lines = append(lines, w.p.Fill("check-rank", rank))
		}
		return lines
	}
	if len(v.Changed)+len(v.Wrong) == 0 {
		return []string{w.p.Text("check-no-mistake"), w.p.Plural("check-blank", v.Blank, nil)}
	}
	lines := []string{w.p.Plural("check-mistakes", len(v.Changed)+len(v.Wrong), nil)}
	say := func(key string, cells []solver.Cell) {
		if len(cells) > 0 {
			lines = append(lines, w.p.Plural(key, len(cells), locale.Fill{"Cells": w.p.And(w.shorten(locale.Strings(cells)))}))
		}
	}
	say("check-changed", v.Changed)
	say("check-wrong", v.Wrong)
	return lines
}

// CutShort says that a command line's time limit left a result unfinished.
func (w Wording) CutShort(limit time.Duration) string {
	return w.p.Fill("cut-short", locale.Fill{"Limit": w.duration(limit)})
}

// Stuck says that no known technique gives a further step.
func (w Wording) Stuck() string { return w.p.Text("steps-stuck") }

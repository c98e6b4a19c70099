package words

import (
	"math/big"
	"strconv"

	"sudokubot/bot/internal/locale"
	"sudokubot/solver"
)

// Verdict words the marking of an answer: the result, then a sentence a line.
// The tally is the puzzle's, and matters only for a correct answer.
func (s Speaker) Verdict(v solver.Verdict, t solver.Tally) []string {
	if v.Correct {
		lines := []string{s.Text("check-correct")}
		rank := locale.Fill{"Rank": s.Number(strconv.FormatUint(v.Rank, 10))}
		switch several := t.Count != nil && t.Count.Cmp(big.NewInt(1)) > 0; {
		case several && v.Rank == 0:
			lines = append(lines, s.Text("check-one-of-many"))
		case several && t.Exact:
			lines = append(lines, s.PluralDigits("check-rank-of", t.Count.String(), rank))
		case several || v.Rank > 1:
			lines = append(lines, s.Fill("check-rank", rank))
		}
		return lines
	}
	if len(v.Changed)+len(v.Wrong) == 0 {
		return []string{s.Text("check-no-mistake"), s.Plural("check-blank", v.Blank, nil)}
	}
	lines := []string{s.Plural("check-mistakes", len(v.Changed)+len(v.Wrong), nil)}
	say := func(key string, cells []solver.Cell) {
		if len(cells) > 0 {
			lines = append(lines, s.Plural(key, len(cells), locale.Fill{"Cells": s.And(s.Shorten(locale.Strings(cells)))}))
		}
	}
	say("check-changed", v.Changed)
	say("check-wrong", v.Wrong)
	return lines
}

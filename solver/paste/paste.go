// Package paste finds Sudoku puzzles in text, in the forms that people paste.
package paste

import (
	"bufio"
	"io"
	"iter"
	"strings"

	"sudokubot/solver"
)

// An Item is a puzzle found in a text, or something that is nearly one.
type Item struct {
	Grid   solver.Grid // valid when Fault is nil
	Fault  *Fault      // why this is not quite a puzzle
	Line   int         // where it starts, counted from 1
	Likely bool        // the content looks like Sudoku: several different digits, few clashes
}

// Find returns everything in text that has a puzzle's shape, or nearly so, in order.
func Find(text string) []Item {
	var items []Item
	for item, err := range Scan(strings.NewReader(text)) {
		if err == nil {
			items = append(items, item)
		}
	}
	return items
}

// Scan is Find for a stream.
func Scan(r io.Reader) iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		lines := bufio.NewScanner(r)
		for n := 1; lines.Scan(); n++ {
			for word := range strings.FieldsSeq(lines.Text()) {
				if len(word) < 72 || len(word) > 90 || strings.Trim(word, ".0123456789") != "" {
					continue
				}
				item := Item{Line: n, Likely: true}
				if g, err := solver.Parse(word); err != nil {
					item.Fault = &Fault{Kind: CellCount, Count: len(word)}
				} else {
					item.Grid, item.Likely = g, g.Clues() >= 8 && len(g.Clashes()) < 7
				}
				if !yield(item, nil) {
					return
				}
			}
		}
		if err := lines.Err(); err != nil {
			yield(Item{}, err)
		}
	}
}

// Link returns an address that opens g in a web player.
func Link(g solver.Grid) string {
	return "https://sudokuexchange.com/play/?s=" + strings.ReplaceAll(g.String(), ".", "0")
}

package paste

import (
	"strings"

	"sudokubot/solver"
)

// An Item is a puzzle found in a text, or something that is nearly one.
type Item struct {
	Grid  solver.Grid // valid when Fault is nil
	Fault *Fault      // why this is not quite a puzzle
	Line  int         // where it starts, counted from 1

	// Likely reports that the content looks like 9x9 Sudoku, with several
	// different digits and few clashes, so that the item may be answered
	// unprompted. It is never set for OtherSize, UnreadableLink or RoundedNumber.
	Likely bool
}

// Find returns everything in text that has a puzzle's shape or nearly so, in
// order. Things that may be mere decoration, such as a rule of 81 dashes, are
// returned only if there is nothing better.
func Find(text string) []Item {
	var items []Item
	r := newReader(func(item *Item) { items = append(items, *item) })
	for text != "" {
		end := strings.IndexAny(text, "\r\n")
		if end < 0 {
			r.read(text)
			break
		}
		r.read(text[:end])
		if strings.HasPrefix(text[end:], "\r\n") {
			end++
		}
		text = text[end+1:]
	}
	r.close()
	return items
}

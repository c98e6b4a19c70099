package bot

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"sudokubot/solver/paste"
)

// rowDigits is the length of an answer to a daily puzzle: its two marked rows.
const rowDigits = 18

// rows returns the two rows in the request's text. The givens of a puzzle that
// happens to have 18 are not those.
func (c *call) rows() ([]uint8, bool) {
	if slices.ContainsFunc(c.items, func(item paste.Item) bool { return item.Likely || isGrid(item) }) {
		return nil, false
	}
	return answerDigits(c.req.Content.Text)
}

// attempt returns the digits of the answer in the request: a whole grid, two
// rows, or nil.
func (c *call) attempt() []uint8 {
	if len(c.items) == 1 && isGrid(c.items[0]) {
		return c.items[0].Grid[:]
	}
	digits, _ := c.rows()
	return digits
}

// answerDigits reads two rows, however they are spaced, and whatever words and
// row numbers stand around them.
func answerDigits(text string) ([]uint8, bool) {
	runs := strings.FieldsFunc(width.Fold.String(text), func(r rune) bool { return r < '0' || r > '9' })
	all := strings.Join(runs, "")
	switch whole := strings.Join(slices.DeleteFunc(slices.Clone(runs), func(run string) bool { return len(run)%9 != 0 }), ""); {
	case len(all) == rowDigits:
	case len(whole) == rowDigits:
		all = whole
	case len(all) == rowDigits+2 && len(runs[0]) == 1 && isRunOfItsOwn(runs, 10):
		all = all[1:10] + all[11:] // each row follows its number
	default:
		return nil, false
	}
	if strings.Contains(all, "0") {
		return nil, false
	}
	digits := []uint8(all)
	for i := range digits {
		digits[i] -= '0'
	}
	return digits, true
}

// isRunOfItsOwn reports whether the digit at an offset into the joined runs stands alone.
func isRunOfItsOwn(runs []string, offset int) bool {
	for _, run := range runs {
		if offset <= 0 {
			return offset == 0 && len(run) == 1
		}
		offset -= len(run)
	}
	return false
}

func countDigits(text string) int {
	n := 0
	for _, r := range width.Fold.String(text) {
		if '0' <= r && r <= '9' {
			n++
		}
	}
	return n
}

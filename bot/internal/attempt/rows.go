package attempt

import (
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// RowDigits is the length of an answer to a daily puzzle: its two marked rows.
const RowDigits = 18

// Rows reads two rows, however they are spaced, and whatever words and
// row numbers stand around them.
func Rows(text string) ([]uint8, bool) {
	runs := strings.FieldsFunc(width.Fold.String(text), func(r rune) bool { return r < '0' || r > '9' })
	all := strings.Join(runs, "")
	switch whole := strings.Join(slices.DeleteFunc(slices.Clone(runs), func(run string) bool { return len(run)%9 != 0 }), ""); {
	case len(all) == RowDigits:
	case len(whole) == RowDigits:
		all = whole
	case len(all) == RowDigits+2 && len(runs[0]) == 1 && isRunOfItsOwn(runs, 10):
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

// Digits counts the digits in text, full-width ones included.
func Digits(text string) int {
	n := 0
	for _, r := range width.Fold.String(text) {
		if '0' <= r && r <= '9' {
			n++
		}
	}
	return n
}

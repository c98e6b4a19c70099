package paste

import (
	"slices"
	"strings"
)

// hexadecimalCells returns a row or all of a 16x16 grid written with letters, or nil.
func hexadecimalCells(text []rune) group {
	n, letters := 0, 0
	for _, r := range text {
		switch {
		case 'A' <= r && r <= 'G':
			n, letters = n+1, letters+1
		case isDigit(r) || r == '.':
			n++
		case r != ' ' && r != '|' && r != ',':
			return nil
		}
	}
	if letters == 0 || n != 16 && n != 256 {
		return nil
	}
	groups := strings.FieldsFunc(string(text), func(r rune) bool { return r == ' ' || r == '|' || r == ',' })
	if slices.ContainsFunc(groups, func(g string) bool { return len(g) != len(groups[0]) }) { // pencil marks after a label
		return nil
	}
	return group(strings.Join(groups, ""))
}

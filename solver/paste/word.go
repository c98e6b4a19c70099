package paste

import (
	"slices"
	"unicode"
)

// splitWord returns the cells in a word, if it is mostly cells, and whether
// prose touches them on either side.
func splitWord(word group) (lead bool, cells group, trail bool) {
	if slices.Contains(word, '+') {
		word = slices.DeleteFunc(slices.Clone(word), func(r rune) bool { return r == '+' })
	}
	switch {
	case isNull(word):
		return false, group{'.'}, false
	case matches(word, "**d**"):
		return false, word[2:3], false
	case len(word) == 13 && matches(word[:2], "**") && matches(word[11:], "**") && !slices.Contains(word[2:11], '*'):
		return false, word[2:11], false
	case matches(word, "d.ddddddddd") && slices.Contains(word[2:], '0'): // a row's number, with no space after it
		return true, word[2:], false
	case isDate(word):
		return false, nil, false
	}
	if len(word) > longestRow {
		start, end := proseLength(slices.All(word)), len(word)-proseLength(slices.Backward(word))
		if start >= end {
			return false, nil, false
		}
		lead, word, trail = start > 0, word[start:end], end < len(word)
	}
	strays := word.strays()
	if strays*4 > len(word) || strays > 0 && !word.hasGiven() && count(word, unicode.IsLetter) != 1 {
		return false, nil, false
	}
	return lead, withoutSeparators(word), trail
}

// proseLength returns how many of the first runes are a word of two or more letters.
func proseLength(runes func(func(int, rune) bool)) int {
	seen, strays, length := 0, 0, 0
	for _, r := range runes {
		seen++
		if isStray(r) {
			strays, length = strays+1, seen
		} else if !unicode.IsLetter(r) {
			break
		}
	}
	if strays < 2 {
		return 0
	}
	return length
}

// isNull reports whether word is a programming language's missing value.
func isNull(word group) bool {
	if len(word) > len("undefined") || isDigit(word[0]) {
		return false
	}
	switch string(word) {
	case "None", "null", "NULL", "nil", "NIL", "NaN", "nan", "NA", "Nothing", "undefined":
		return true
	}
	return false
}

func isDate(word group) bool {
	if len(word) == 11 && word[10] == '.' {
		word = word[:10]
	}
	return matches(word, "20dd-dd-dd") || matches(word, "20dd.dd.dd") ||
		matches(word, "dd-dd-20dd") || matches(word, "dd.dd.20dd")
}

// withoutSeparators reads 530-070-000 and the like: a blank symbol that stands
// after every cell, box or row, and nowhere else, is not a cell.
func withoutSeparators(g group) group {
	for _, shape := range [...]struct{ width, cells int }{{1, 9}, {3, 9}, {1, 81}, {3, 81}, {9, 81}} {
		separators := shape.cells/shape.width - 1
		if len(g) != shape.cells+separators || g[shape.width] != '-' && g[shape.width] != '_' {
			continue
		}
		var cells group
		for chunk := range slices.Chunk(g, shape.width+1) {
			if len(chunk) == shape.width || chunk[shape.width] == g[shape.width] {
				cells = append(cells, chunk[:shape.width]...)
			}
		}
		if len(cells) == shape.cells && !slices.Contains(cells, g[shape.width]) {
			return cells
		}
	}
	return g
}

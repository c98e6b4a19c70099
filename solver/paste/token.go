package paste

import (
	"slices"
	"unicode"
)

// A group is cells written with nothing between them.
type group []rune

func (g group) hasGiven() bool { return slices.ContainsFunc(g, isGiven) }

func (g group) strays() int { return count(g, isStray) }

// isCandidates reports whether g could be the pencil marks of one cell.
func (g group) isCandidates() bool {
	last, marks := '0', 0
	for _, r := range g {
		if isDigit(r) {
			if r <= last {
				return false
			}
			last = r
		} else if marks++; marks > 1 || r != '*' && r != '#' && !isStray(r) { // a solving diagram may mark a cell
			return false
		}
	}
	return last != '0'
}

// A gap is what stands between two groups, from the weakest to the strongest.
type gap uint8

const (
	cellGap gap = iota // spaces, commas, bars, quotes
	rowGap             // brackets, slashes, semicolons: these may end a row
	stopGap            // a colon or an equals sign: what came before was a label
	wordGap            // prose
)

// A token is a group with the gap before it.
type token struct {
	group
	gap gap
}

// separator returns the gap that text[i] makes, if it is not part of a word.
func separator(text []rune, i int) (gap, bool) {
	at := func(i int) rune {
		if i < 0 || i >= len(text) {
			return ' '
		}
		return text[i]
	}
	switch r := text[i]; r {
	case ' ', '\t', ',', '"', '\'', '`', '<', '>', '!', '&', '~':
		return cellGap, true
	case '(', ')', '[', ']', '{', '}', ';', '/', '\\':
		return rowGap, true
	case '|':
		if at(i+1) == ' ' && (at(i+2) == '|' || at(i+2) == ' ' && at(i+3) == '|') { // the borders of two rows that lost their line break
			return rowGap, true
		}
		return cellGap, true
	case '%': // it opens a comment
		return cellGap, i == 0 && at(i+1) == ' '
	case '-': // an arrow
		return cellGap, at(i-1) == ' ' && at(i+1) == '>'
	case '+': // HoDoKu writes it before each digit that the player placed
		return rowGap, !isGiven(at(i+1)) || !isDigit(at(i-1)) && at(i-1) != '.'
	case ':':
		firstOfTwo := func(i int) bool { return at(i-4) == ' ' && at(i) == ':' && at(i+4) == ':' && at(i+8) == ' ' }
		if at(i-1) == ' ' && at(i+1) == ' ' || firstOfTwo(i) || firstOfTwo(i-4) { // a border between boxes
			return cellGap, true
		}
		return stopGap, true
	case '=':
		if at(i-1) == '=' || at(i+1) == '=' {
			return rowGap, true
		}
		return stopGap, true
	default: // East Asian prose touches a puzzle without a space
		return wordGap, r >= '⺀' && unicode.IsLetter(r)
	}
}

// tokenize returns the groups of a line, and the gap after the last of them.
func tokenize(text []rune) (tokens []token, last gap) {
	var letters, numbers []int // tokens that are a lone letter, and those written "1:", "2:" and so on
	bordered, listed := len(text) > 0 && text[0] == '|', slices.Contains(text, '(')
	for i := 0; i < len(text); {
		if n := emptyCell(text, i); n > 0 {
			edge, _ := separator(text, i)
			tokens, last, i = append(tokens, token{group{'.'}, max(last, edge)}), edge, i+n
			continue
		}
		start := i
		if i = wordEnd(text, i); i == start {
			g, _ := separator(text, i)
			last, i = max(last, g), i+1
			continue
		}
		if i+1 < len(text) && !isSpace(text[i]) && wordEnd(text, i+1) == start+81 && i < start+80 {
			i = start + 81 // a comma or the like typed for one cell of a run
		}
		word := group(text[start:i])
		lead, cells, trail := splitWord(word)
		switch {
		case touchesJunction(text, start, i), len(word) > 3 && count(word, isDrawing) == len(word):
			last = max(last, rowGap)
		case len(cells) > 0:
			if len(word) == 1 && word[0] == '1'+rune(len(numbers)) && i < len(text) && (text[i] == ':' || text[i] == ')' && !listed) {
				numbers = append(numbers, len(tokens))
			}
			if lead {
				last = wordGap
			}
			tokens, last = append(tokens, token{cells, last}), cellGap
			if trail {
				last = wordGap
			}
		case len(word) <= 3 && count(word, unicode.IsLetter) == 1 && word.strays() == 1:
			if count(word, isGiven) < 2 || len(tokens) == 0 && !bordered { // unlike the marked candidates "a12"
				letters = append(letters, len(tokens))
			}
			tokens, last = append(tokens, token{word, last}), cellGap
		default:
			last = wordGap
		}
	}
	var labels []int
	if !bordered || len(tokens) != 9 || len(letters) != 1 {
		labels = withoutTypo(tokens, letters)
	}
	if len(numbers) >= fewestRows { // numbered rows that lost their line breaks
		labels = append(labels, numbers...)
	}
	return asProse(tokens, labels, last)
}

func wordEnd(text []rune, i int) int {
	for ; i < len(text); i++ {
		if _, ok := separator(text, i); ok {
			break
		}
	}
	return i
}

// withoutTypo returns the lone letters that are labels or words: all of them,
// unless just one stands in the midst of cells, where it is a mistyped cell.
func withoutTypo(tokens []token, letters []int) []int {
	inner := func(i int) bool {
		return 0 < i && i < len(tokens)-1 && tokens[i].gap == cellGap && tokens[i+1].gap == cellGap
	}
	if count(letters, inner) == 1 {
		return slices.DeleteFunc(letters, inner)
	}
	return letters
}

// asProse turns the given tokens into gaps.
func asProse(tokens []token, which []int, last gap) ([]token, gap) {
	for _, i := range which {
		tokens[i].group = nil
		if i+1 < len(tokens) {
			tokens[i+1].gap = wordGap
		} else {
			last = wordGap
		}
	}
	return slices.DeleteFunc(tokens, func(t token) bool { return t.group == nil }), last
}

// emptyCell returns the length of the [ ], or of the "" or ' ' in a list, at text[i], or 0.
func emptyCell(text []rune, i int) int {
	quote := text[i]
	if quote == '[' && matches(text[i:min(i+3, len(text))], "[ ]") {
		return 3
	}
	if quote != '"' && quote != '\'' || i > 0 && !slices.Contains([]rune(" \t,;[({"), text[i-1]) {
		return 0
	}
	end := i + 1
	if end < len(text) && text[end] == ' ' {
		end++
	}
	if end == len(text) || text[end] != quote || end+1 < len(text) && !slices.Contains([]rune(" \t,;])}"), text[end+1]) {
		return 0
	}
	return end + 1 - i
}

// isDrawing reports whether r is a symbol that can only be part of a picture or a border.
func isDrawing(r rune) bool { return isStray(r) && !unicode.IsLetter(r) }

// touchesJunction reports whether text[start:end] is a length of border next to
// a '+', or a dotted one next to a ':'.
func touchesJunction(text []rune, start, end int) bool {
	before, after := text[max(start-2, 0):start], text[end:min(end+2, len(text))]
	dotted := matches(before, ".:") || matches(after, ":.")
	plus := start > 0 && text[start-1] == '+' || end < len(text) && text[end] == '+'
	return (plus || dotted && 3 < end-start && end-start < 9) &&
		!slices.ContainsFunc(text[start:end], isDigit)
}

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

func count[S ~[]E, E any](s S, f func(E) bool) int {
	n := 0
	for _, e := range s {
		if f(e) {
			n++
		}
	}
	return n
}

// most reports whether f holds for more than half of s.
func most[S ~[]E, E any](s S, f func(E) bool) bool { return 2*count(s, f) > len(s) }

package paste

import (
	"slices"
	"unicode"
)

// A token is a group with the gap before it.
type token struct {
	group
	gap gap
}

// A tokenizer finds the groups of a line.
type tokenizer struct {
	text   []rune
	tokens []token
	gap    gap // since the last token

	// The tokens that may prove to be labels, by index.
	letters []int // a lone letter, perhaps with a digit
	numbers []int // "1:", "2:" and so on

	bordered bool // the line opens with a bar
	listed   bool // it has brackets, so "1)" is no label
}

// tokenize returns the groups of a line, and the gap after the last of them.
func tokenize(text []rune) (tokens []token, last gap) {
	t := tokenizer{text: text, bordered: len(text) > 0 && text[0] == '|', listed: slices.Contains(text, '(')}
	for i := 0; i < len(text); {
		i = t.next(i)
	}
	t.dropLabels()
	return t.tokens, t.gap
}

// next takes the empty cell, separator or word at start, and returns its end.
func (t *tokenizer) next(start int) (end int) {
	if g, ok := separator(t.text, start); ok {
		t.gap = max(t.gap, g)
		n := emptyCell(t.text, start)
		if n > 0 {
			t.add(group{'.'}, g)
		}
		return start + max(n, 1)
	}
	end = wordEnd(t.text, start)
	if end+1 < len(t.text) && !isSpace(t.text[end]) && wordEnd(t.text, end+1) == start+81 && end < start+80 {
		end = start + 81 // a comma or the like typed for one cell of a run
	}
	t.addWord(start, end)
	return end
}

// add appends a token, and starts the gap after it.
func (t *tokenizer) add(cells group, after gap) {
	t.tokens, t.gap = append(t.tokens, token{cells, t.gap}), after
}

// addWord takes text[start:end] as border, cells, a lone letter or prose.
func (t *tokenizer) addWord(start, end int) {
	word := group(t.text[start:end])
	lead, cells, trail := splitWord(word)
	switch {
	case touchesJunction(t.text, start, end), len(word) > 3 && count(word, isDrawing) == len(word):
		t.gap = max(t.gap, rowGap)
	case len(cells) > 0:
		if t.isNextNumber(word, end) {
			t.numbers = append(t.numbers, len(t.tokens))
		}
		if lead {
			t.gap = wordGap
		}
		if t.add(cells, cellGap); trail {
			t.gap = wordGap
		}
	case len(word) <= 3 && count(word, unicode.IsLetter) == 1 && word.strays() == 1:
		if count(word, isGiven) < 2 || len(t.tokens) == 0 && !t.bordered { // unlike the marked candidates "a12"
			t.letters = append(t.letters, len(t.tokens))
		}
		t.add(word, cellGap)
	default:
		t.gap = wordGap
	}
}

// isNextNumber reports whether word, which stops at end, continues "1:", "2:" and so on.
func (t *tokenizer) isNextNumber(word group, end int) bool {
	return len(word) == 1 && word[0] == '1'+rune(len(t.numbers)) &&
		end < len(t.text) && (t.text[end] == ':' || t.text[end] == ')' && !t.listed)
}

// dropLabels turns the tokens that are labels or words into gaps.
func (t *tokenizer) dropLabels() {
	labels := t.loneWords()
	if len(t.numbers) >= fewestRows { // numbered rows that lost their line breaks
		labels = append(labels, t.numbers...)
	}
	for _, i := range labels {
		t.tokens[i].group = nil
		if i+1 < len(t.tokens) {
			t.tokens[i+1].gap = wordGap
		} else {
			t.gap = wordGap
		}
	}
	t.tokens = slices.DeleteFunc(t.tokens, func(t token) bool { return t.group == nil })
}

// loneWords returns the lone letters that are labels or words: all of them,
// unless just one stands where a cell should, and so is a mistyped cell.
func (t *tokenizer) loneWords() []int {
	if t.bordered && len(t.tokens) == 9 && len(t.letters) == 1 {
		return nil
	}
	inner := func(i int) bool {
		return 0 < i && i < len(t.tokens)-1 && t.tokens[i].gap == cellGap && t.tokens[i+1].gap == cellGap
	}
	if count(t.letters, inner) == 1 {
		return slices.DeleteFunc(t.letters, inner)
	}
	return t.letters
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

package paste

import "slices"

// findEmbedded finds the first thing in text that is not read as cells: a link
// to a player, or a puzzle that a spreadsheet rounded. If there is none, end is 0.
func findEmbedded(text []rune) (start, end int, f finding) {
	for start = 0; start < len(text); start = end + 1 {
		end = start
		for end < len(text) && inAddress(text[end]) {
			end++
		}
		word := text[start:end]
		if isRounded(word) {
			return start, end, finding{Item{Fault: &Fault{Kind: RoundedNumber}}, certain, asLine}
		}
		if len(word) < len("penpa.x/") || !slices.Contains(word, '/') {
			continue
		}
		if item, ok := readLink(string(word)); ok {
			f = finding{Item: item, form: afterWords}
			if item.Fault != nil && !item.Likely {
				f.role = entry
			}
			return start, end, f
		}
	}
	return 0, 0, finding{}
}

func inAddress(r rune) bool {
	switch r {
	case '<', '>', '(', ')', '[', ']', '{', '}', '"', '\'', '`', '|', ',', ';':
		return false
	}
	return ' ' < r && r <= '~'
}

// isRounded reports whether word is a number of 60 to 81 digits as a spreadsheet writes it.
func isRounded(word []rune) bool {
	n := len(word) - len("E+80")
	if n < 1 || word[n+1] != '+' || slices.ContainsFunc(word[:n], func(r rune) bool { return !isDigit(r) && r != '.' }) {
		return false
	}
	exponent := string(word[n+2:])
	return (word[n] == 'E' || word[n] == 'e') && matches(word[n+2:], "dd") && "59" <= exponent && exponent <= "80"
}

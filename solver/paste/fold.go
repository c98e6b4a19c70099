package paste

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// unwritten stands for a blank that a table shows by leaving its place empty.
const unwritten = '∅'

// blankIndex numbers, from 1, the symbols that may stand for an empty cell
// after folding. It returns 0 for anything else.
func blankIndex(r rune) int {
	switch r {
	case '.':
		return 1
	case '0':
		return 2
	case unwritten:
		return 3
	}
	if isGiven(r) {
		return 0
	}
	for i, b := range [...]rune{'-', '_', '*', '?', '#', 'x', 'X', 'o', 'O', '·', '□', '。'} {
		if r == b {
			return 4 + i
		}
	}
	return 0
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
func isGiven(r rune) bool { return '1' <= r && r <= '9' }
func isSpace(r rune) bool { return r == ' ' || r == '\t' }
func isBlank(r rune) bool { return blankIndex(r) != 0 }
func isStray(r rune) bool { return !isDigit(r) && !isBlank(r) }

// drawsRules reports whether a blank symbol also serves for borders and bullets.
func drawsRules(r rune) bool { return r == '-' || r == '_' || r == '*' || r == '#' }

// commonBlank returns the blank symbol that the groups use most, or 0 if none.
func commonBlank(groups ...group) rune {
	var counts [16]int
	best, top := rune(0), 0
	for _, g := range groups {
		for _, r := range g {
			if i := blankIndex(r); i != 0 {
				if counts[i]++; counts[i] > top {
					best, top = r, counts[i]
				}
			}
		}
	}
	return best
}

// fold undoes what keyboards, fonts and chat markup do to a line.
func fold(line string) []rune {
	out := make([]rune, 0, len(line))
	for line != "" {
		r, size := utf8.DecodeRuneInString(line)
		switch {
		case r == '\\' && len(line) > 1 && strings.IndexByte(`*_-.|#?"`, line[1]) >= 0:
			// An escape in Markdown or a string literal: the next character stands for itself.
		case r == '\\' && len(line) > 1 && (line[1] == 'n' || line[1] == 'r'):
			out, size = append(out, ';'), 2
		case r == '<' && mentionLength(line) > 0:
			out, size = append(out, ' ', '@', ' '), mentionLength(line)
		case r == '\t' || ' ' <= r && r <= '~':
			out = append(out, r)
		case r == utf8.RuneError && size == 1:
			out = appendFolded(out, windows1252(line[0]))
		default:
			out = appendFolded(out, r)
		}
		line = line[size:]
	}
	return out
}

// mentionLength returns the length of the Discord mention, channel, emoji or
// timestamp that starts s, or 0. Their ids are digits but not cells.
func mentionLength(s string) int {
	const longest = 60
	s = s[:min(len(s), longest)]
	if len(s) < 2 || strings.IndexByte("@#:", s[1]) < 0 && !strings.HasPrefix(s, "<a:") && !strings.HasPrefix(s, "<t:") {
		return 0
	}
	return strings.IndexByte(s, '>') + 1
}

// windows1252 decodes a byte that is not UTF-8, as far as puzzles need.
func windows1252(b byte) rune {
	switch {
	case b == 0x85:
		return '…'
	case 0x91 <= b && b <= 0x97:
		return [...]rune{'‘', '’', '“', '”', '•', '–', '—'}[b-0x91]
	}
	return rune(b)
}

func appendFolded(out []rune, r rune) []rune {
	switch r {
	case '…', '⋯':
		return append(out, '.', '.', '.')
	case '—', '―':
		return append(out, '-', '-')
	case '–', '‐', '‑', '‒', '−', '➖':
		r = '-'
	case '•', '∙', '⋅', '・', '･', '․', '◦':
		r = '·'
	case '⬜', '⬛', '☐', '⚪', '⚫', '〇', '🔲', '🔳', '❓', '❔', '❌', '×', '␣', '░':
		r = '□'
	case '│', '┃', '║', '┆', '┇', '┊', '┋', '╎', '╏', '¦', '∣', '‖', '丨':
		r = '|'
	case '‘', '’', '“', '”', '„', '«', '»', '「', '」':
		r = '"'
	case '、', '،':
		r = ','
	case '【', '】', '\u2028', '\u2029':
		r = ';'
	case '\u2800': // the blank Braille pattern, which chats do not trim
		r = ' '
	default:
		switch {
		case '！' <= r && r <= '～':
			r -= '！' - '!'
		case '─' <= r && r <= '╿':
			r = '+'
		case '■' <= r && r <= '▫', '○' <= r && r <= '●', '◯' <= r && r <= '◾', '🟥' <= r && r <= '🟫':
			r = '□'
		case '①' <= r && r <= '⑨':
			r -= '①' - '1'
		case unicode.IsSpace(r), unicode.IsControl(r):
			r = ' '
		case unicode.IsDigit(r):
			r = asciiDigit(r)
		case unicode.In(r, unicode.Cf, unicode.Mn, unicode.Me): // zero-width marks and keycaps
			return out
		}
	}
	return append(out, r)
}

// asciiDigit relies on Unicode laying out each script's digits from 0 to 9.
func asciiDigit(r rune) rune {
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}

// matches reports whether text is pattern, in which 'd' stands for any digit.
func matches(text []rune, pattern string) bool {
	return len(text) == len(pattern) && slices.EqualFunc(text, []byte(pattern), func(r rune, p byte) bool {
		return p == 'd' && isDigit(r) || p != 'd' && r == rune(p)
	})
}

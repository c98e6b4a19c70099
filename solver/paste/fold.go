package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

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

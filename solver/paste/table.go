package paste

import (
	"slices"
	"strings"
	"unicode"
)

// tableRows reads the lines that cannot be taken group by group: those whose
// blanks are unwritten, and those of a 16x16 grid. For any other it returns nil.
func tableRows(text []rune) []piece {
	if cells := hexadecimalCells(text); cells != nil {
		return []piece{{groups: singles(cells)}}
	}
	delimiter, n := commonDelimiter(text)
	if bars := count(text, func(r rune) bool { return r == '|' }); n < 7 && (bars == 2 || bars == 4) {
		if cells := alignedCells(strings.Split(string(text), "|")); cells != nil {
			return []piece{{groups: singles(cells)}}
		}
	}
	if n < 6 || n > 81 {
		return nil
	}
	lines := []string{string(text)}
	if rows := strings.Fields(lines[0]); len(rows) == 9 && n == 9*8 { // the line breaks were lost
		lines = rows
	}
	var pieces []piece
	for _, line := range lines {
		cells := delimitedCells(line, delimiter)
		if cells == nil || len(lines) == 1 && !hasHoles(cells) {
			return nil
		}
		pieces = append(pieces, piece{groups: singles(cells)})
	}
	return pieces
}

// hasHoles reports whether cells has error values, or unwritten blanks that are
// not just the delimiter which ends a line of code.
func hasHoles(cells group) bool {
	if len(cells) < 2 {
		return false
	}
	inner := cells[1 : len(cells)-1]
	return slices.Contains(inner, unwritten) || cells.strays() > 0 ||
		slices.Contains(cells, unwritten) && len(cells) <= 11 && !slices.Contains(inner, '0')
}

func commonDelimiter(text []rune) (delimiter string, n int) {
	const delimiters = "|,;\t"
	var counts [len(delimiters)]int
	for _, r := range text {
		if r == '|' || r == ',' || r == ';' || r == '\t' {
			i := strings.IndexRune(delimiters, r)
			if counts[i]++; counts[i] > n {
				delimiter, n = delimiters[i:i+1], counts[i]
			}
		}
	}
	return delimiter, n
}

// delimitedCells reads fields that each hold a digit or nothing, between
// optional labels. It returns nil if there is anything else.
func delimitedCells(line, delimiter string) group {
	fields := strings.Split(strings.Trim(line, "`>"), delimiter)
	if slices.ContainsFunc(fields, func(f string) bool { return len(f) >= shortestRun }) {
		return nil
	}
	if delimiter == "|" {
		fields = insideBars(fields)
	} else if open := strings.LastIndexAny(fields[0], "[({:"); open >= 0 { // a label, or a list with holes
		fields[0] = fields[0][open+1:]
		if end := slices.IndexFunc(fields, func(f string) bool { return strings.ContainsAny(f, "])}") }); end >= 0 && end >= len(fields)-2 {
			fields = fields[:end+1]
			fields[end] = strings.TrimRight(fields[end], "])}; ")
		}
	}
	var cells group
	for i, f := range fields {
		switch f = strings.TrimSuffix(strings.Trim(f, " \t*\""), ".0"); {
		case strings.TrimSpace(fields[i]) == "":
			cells = append(cells, unwritten)
		case f != "" && isNull(group(f)):
			cells = append(cells, '.')
		case len(f) == 1 && isDigit(rune(f[0])):
			cells = append(cells, rune(f[0]))
		case len(f) > 20 || !strings.ContainsFunc(f, unicode.IsLetter):
			return nil
		case len(fields) == 9 && delimiter != "|" && isErrorValue(f):
			cells = append(cells, rune(f[strings.IndexFunc(f, unicode.IsLetter)]))
		case len(fields) < 10 || 0 < i && i < len(fields)-1:
			return nil
		}
	}
	return cells
}

// isErrorValue reports whether a spreadsheet wrote field in place of a number.
func isErrorValue(field string) bool {
	return len(field) > 3 && field[0] == '#' && 'A' <= field[1] && field[1] <= 'Z' || field == "inf" || field == "N/A"
}

// insideBars drops the fields that a border makes: those outside the outer
// bars and, where blanks are written otherwise, those within a doubled bar.
func insideBars(fields []string) []string {
	outside := func(f string) bool { return !strings.ContainsFunc(f, isDigit) }
	last := len(fields) - 1
	padded := count(fields, func(f string) bool { return strings.HasPrefix(f, " ") }) >= last-1
	switch {
	case last >= 10, last == 9 && outside(fields[0]) && outside(fields[last]), padded && fields[0] == "" && fields[last] == "":
		fields = fields[1:last]
	case last == 9 && strings.TrimSpace(fields[0]) != "": // a label, and no outer bars
		fields = fields[1:]
	}
	isWrittenBlank := func(f string) bool { return f != "" && strings.Trim(f, " .0") == "" }
	if slices.ContainsFunc(fields, isWrittenBlank) || count(fields, func(f string) bool { return f != "" }) >= 9 {
		fields = slices.DeleteFunc(fields, func(f string) bool { return f == "" })
	}
	return fields
}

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

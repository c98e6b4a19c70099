package paste

import "slices"

// readShapes reports what pieces hold: grids of rows, wrapped runs and lone runs.
func (b *block) readShapes(pieces []piece) {
	blank := blankOf(pieces)
	var rules []piece
	pieces = slices.DeleteFunc(slices.Clone(pieces), func(p piece) bool {
		isRule := p.mayBeRule() && (p.blank() != blank || p.size() == 81)
		if isRule && p.size() == 81 {
			rules = append(rules, p)
		}
		return isRule
	})
	if len(pieces) == 0 && len(rules) > 0 {
		b.readRun(rules[0], rules[0].cells())
	}
	for notRows := 0; len(pieces) > 0; {
		n := 0
		if notRows <= 0 {
			notRows = rowsEnd(pieces)
			if b.readRows(pieces[:notRows], blank) {
				n = notRows
			}
		}
		if n == 0 {
			n = b.readWrapped(pieces)
		}
		pieces, notRows = pieces[n:], notRows-n
	}
}

// rowsEnd returns how many of the first pieces could belong to a grid of rows.
func rowsEnd(pieces []piece) int {
	for i, p := range pieces {
		if p.size() > longestRow && p.hasGiven() && !p.isPencilRow() && len(p.groups) != 16 {
			return i
		}
	}
	return len(pieces)
}

// blankOf returns the blank symbol of the pieces that cannot be borders.
func blankOf(pieces []piece) rune {
	var groups, rows []group
	for _, p := range pieces {
		if !p.mayBeRule() {
			groups = append(groups, p.groups...)
		} else if p.size() == 9 {
			rows = append(rows, p.groups...)
		}
	}
	if blank := commonBlank(groups...); blank != 0 || len(groups) > 0 && count(pieces, piece.isRow) >= 9 {
		return blank
	}
	return commonBlank(rows...)
}

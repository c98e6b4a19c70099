package paste

import "slices"

// readRows reports the grids that pieces make as rows, and whether they make any.
func (b *block) readRows(pieces []piece, blank rune) bool {
	rows := withoutScraps(pieces, blank)
	if len(rows) < 4 {
		return false
	}
	if side := squareSide(rows); side != 0 {
		b.out.add(&finding{Item: Item{Fault: &Fault{Kind: OtherSize, Count: side}, Line: rows[0].line}, role: fallback})
		return true
	}
	dropMargins(rows, blank)
	table := readCells(rows, blank)
	sure := true
	switch width := usualWidth(rows); {
	case width == 9:
		rows, sure = withoutSurplus(rows, blank)
	case width != 8 && width != 10 || len(rows) != 9 || wrappedLength(pieces) == 9 && rows[8].size() < width-2:
		return false
	}
	if len(rows)%9 != 0 || !sure {
		b.out.add(rowsFinding(rows, blank, table))
		return true
	}
	for grid := range slices.Chunk(rows, 9) {
		b.out.add(rowsFinding(grid, blank, table))
	}
	return len(rows) > 0
}

// rowsFinding judges the rows of one grid, which may rather be a table of numbers.
func rowsFinding(rows []piece, blank rune, table bool) *finding {
	f := &finding{Item: rowsItem(rows), form: asRows}
	f.Line, f.Likely = rows[0].line, f.Likely && !table
	drawn := slices.ContainsFunc(rows, piece.hasGiven) || blank == '.' || blank == '0'
	switch {
	case f.Likely, f.Fault == nil && drawn:
		f.role = certain
	case table, !drawn:
		f.role = fallback
	case len(rows) < fewestRows:
		f.role = scrap
	default:
		f.role = entry
	}
	return f
}

// usualWidth returns the size of most rows, or 0 if they disagree. Nine needs only a third of them.
func usualWidth(rows []piece) int {
	sizes := make([]int, len(rows))
	for i, row := range rows {
		sizes[i] = row.size()
	}
	if 3*count(sizes, func(n int) bool { return n == 9 }) > len(sizes) {
		return 9
	}
	slices.Sort(sizes)
	if median := sizes[len(sizes)/2]; most(sizes, func(n int) bool { return n == median }) {
		return median
	}
	return 0
}

// squareSide returns the side of a square grid of another size, or 0.
func squareSide(rows []piece) int {
	side := len(rows)
	if slices.Contains([]int{4, 5, 6, 7, 8, 12, 16}, side) && slices.ContainsFunc(rows, piece.hasGiven) &&
		most(rows, func(p piece) bool { return p.size() == side || side > 9 && len(p.groups) == side }) {
		return side
	}
	return 0
}

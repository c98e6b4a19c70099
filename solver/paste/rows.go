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
	switch width := usualWidth(rows); {
	case width == 9:
		rows = withoutSurplus(rows, blank)
	case width != 8 && width != 10 || len(rows) != 9 || wrappedLength(pieces) == 9 && rows[8].size() < width-2:
		return false
	}
	if len(rows) == 0 {
		return false
	}
	for len(rows) > 0 {
		n := 9
		if len(rows)%9 != 0 {
			n = len(rows)
		}
		f := finding{Item: rowsItem(rows[:n])}
		f.Line, f.Likely = rows[0].line, f.Likely && !table
		drawn := slices.ContainsFunc(rows[:n], piece.hasGiven) || blank == '.' || blank == '0'
		switch {
		case f.Likely, f.Fault == nil && drawn:
		case table, !drawn:
			f.role = fallback
		case n < fewestRows:
			f.role = scrap
		default:
			f.role = entry
		}
		b.out.add(&f)
		rows = rows[n:]
	}
	return true
}

func rowsItem(rows []piece) Item {
	if len(rows) != 9 {
		return Item{Fault: &Fault{Kind: RowCount, Count: len(rows)}, Likely: len(rows) >= fewestRows && likelyRows(rows)}
	}
	var cells group
	var wrong []WrongRow
	for i, row := range rows {
		cells = append(cells, row.cells()...)
		if n := row.size(); n != 9 {
			wrong = append(wrong, WrongRow{Number: i + 1, Cells: n})
		}
	}
	if wrong != nil {
		return Item{Fault: &Fault{Kind: RowLength, Rows: wrong}, Likely: likelyRows(rows)}
	}
	item := gridItem(cells)
	item.Likely = item.Likely && !isSymmetric(cells)
	return item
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

// withoutScraps returns a copy of pieces without stray numbers, borders drawn
// with the blank symbol, and the margins that only looked like unwritten blanks.
func withoutScraps(pieces []piece, blank rune) []piece {
	isUnwritten := func(g group) bool { return g[0] == unwritten }
	total := 0
	for _, p := range pieces {
		total += count(p.groups, isUnwritten)
	}
	var rows, stumps []piece
	for i, p := range pieces {
		if len(p.groups) == 10 && isUnwritten(p.groups[0]) && isHeading(piece{groups: p.groups[1:]}) {
			p.groups = p.groups[1:]
		}
		for (blank != unwritten || total < 3) && len(p.groups) > 0 && isUnwritten(p.groups[len(p.groups)-1]) {
			p.groups = p.groups[:len(p.groups)-1]
		}
		for blank != unwritten && len(p.groups) > 0 && isUnwritten(p.groups[0]) {
			p.groups = p.groups[1:]
		}
		if n := p.size(); n >= 4 && (n <= 10 || p.hasGiven() || !p.mayBeRule() && commonBlank(p.groups...) == blank) {
			rows = append(rows, p)
		} else if 1 < n && n < 4 && i > 0 && !p.wordy() && !p.shared && !p.mayBeRule() && (p.hasGiven() || commonBlank(p.groups...) == blank) {
			stumps = append(stumps, p)
		}
	}
	if len(rows) == 8 && len(stumps) == 1 && usualWidth(rows) == 9 { // the ninth row, cut off
		rows = append(rows, stumps...)
		slices.SortStableFunc(rows, func(p, q piece) int { return p.line - q.line })
	}
	return rows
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

// dropMargins removes the columns beside a grid: row numbers, bullets, and the
// empty columns of a spreadsheet.
func dropMargins(rows []piece, blank rune) {
	tooWide := func(p piece) bool { return p.size() > 9 && (len(p.groups) > 9 || !p.isPencilRow()) }
	first := func(p piece) group { return p.groups[0] }
	last := func(p piece) group { return p.groups[len(p.groups)-1] }
	for most(rows, func(p piece) bool { return tooWide(p) && len(p.groups) > 1 }) {
		empty := func(edge func(piece) group) bool {
			return !slices.ContainsFunc(rows, func(p piece) bool { return tooWide(p) && edge(p)[0] != unwritten })
		}
		bullets := !slices.ContainsFunc(rows, func(p piece) bool { return !slices.Equal(first(p), group{blank}) })
		var left, labels bool
		switch {
		case numbered(rows, first):
			left, labels = true, true
		case empty(last):
		case empty(first), bullets && drawsRules(blank):
			left = true
		case numbered(rows, last):
			labels = true
		default:
			return
		}
		for i, p := range rows {
			switch {
			case len(p.groups) == 1, labels && isHeading(p):
			case left && (labels || tooWide(p) || i > 0 && first(p)[0] == unwritten):
				rows[i].groups = p.groups[1:]
			case !left && (labels || tooWide(p) || i < len(rows)-1 && last(p)[0] == unwritten):
				rows[i].groups = p.groups[:len(p.groups)-1]
			}
		}
	}
}

// numbered reports whether one edge of the rows counts up or down.
func numbered(rows []piece, edge func(piece) group) bool {
	number := func(p piece) rune {
		g := edge(p)
		switch {
		case matches(g, "d"), matches(g, "d."):
			return g[0]
		case matches(g, "#d"), matches(g, "0d"):
			return g[1]
		}
		return 0
	}
	up, down := 0, 0
	for i := 1; i < len(rows); i++ {
		switch number(rows[i]) - number(rows[i-1]) {
		case 1:
			up++
		case -1:
			down++
		}
	}
	return 3*max(up, down) >= 2*(len(rows)-1)
}

// readCells reduces each row's groups to its cells. It reports whether the
// rows are rather a table of numbers, some of which have several digits.
func readCells(rows []piece, blank rune) (table bool) {
	lists, numbers := 0, 0
	for _, p := range rows {
		if len(p.groups) >= 8 && p.size() > len(p.groups) {
			if p.isPencilled() && blank != '0' {
				lists += count(p.groups, func(g group) bool { return len(g) > 1 })
			} else if slices.ContainsFunc(p.groups, func(g group) bool { return count(g, isDigit) > 1 }) {
				numbers++
			}
		}
	}
	// One or two lists of digits among written blanks are more likely typos.
	pencilled := numbers < 2 && (lists > 3 || lists > 1 && blank == 0)
	for i, p := range rows {
		if pencilled && len(p.groups) >= shortestPart {
			rows[i].groups = slices.Collect(slices.Chunk(p.placed(), 1))
		} else {
			rows[i].groups = withoutOrnaments(p, blank)
		}
	}
	return numbers > 2
}

// withoutOrnaments drops a row's bullets, its borders drawn with stars or
// dashes, and punctuation at its ends.
func withoutOrnaments(p piece, blank rune) []group {
	foreign := func(r rune) bool { return !isDigit(r) && r != blank && r != unwritten }
	ornament := func(g group) bool { return drawsRules(g[0]) && count(g, foreign) == len(g) }
	groups := slices.Clone(p.groups)
	if ornament(groups[0]) && len(groups) > 1 {
		groups = groups[1:]
	}
	if (piece{groups: groups}).size() > 9 && slices.ContainsFunc(groups, func(g group) bool { return !ornament(g) }) {
		groups = slices.DeleteFunc(groups, ornament)
	}
	cells := slices.Concat(groups...)
	if len(cells) <= 9 {
		return groups
	}
	for len(cells) > 9 && foreign(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	for len(cells) > 9 && foreign(cells[0]) {
		cells = cells[1:]
	}
	if len(cells) == 9 && count(cells, foreign) < 9 {
		return []group{cells}
	}
	return groups
}

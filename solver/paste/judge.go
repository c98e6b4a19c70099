package paste

import (
	"slices"
	"unicode"

	"sudokubot/solver"
)

// runItem judges a run of any length.
func runItem(cells group) Item {
	n := len(cells)
	if n == 81 {
		return gridItem(cells)
	}
	for _, side := range [...]int{4, 6, 16} {
		if n == side*side && !slices.ContainsFunc(cells, func(r rune) bool { return isDigit(r) && int(r-'0') > side }) {
			return otherSize(side)
		}
	}
	return Item{Fault: &Fault{Kind: CellCount, Count: n}, Likely: likelyRun(cells)}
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
	if !slices.ContainsFunc(rows, func(p piece) bool { return p.listed != nil }) {
		return item
	}
	var listed []group
	for _, row := range rows {
		if row.listed == nil {
			row.listed = singles(row.cells())
		}
		listed = append(listed, row.listed...)
	}
	return withMarks(item, listed)
}

// gridItem judges exactly 81 cells. A letter or a '#' is a blank only if it is the usual one.
func gridItem(cells group) Item {
	g, blank := toGrid(cells), commonBlank(cells)
	item := Item{Likely: survey(&g).likely() && !isScale(cells)}
	stray := func(r rune) bool {
		return isStray(r) || (unicode.IsLetter(r) || r == '#') && unicode.ToLower(r) != unicode.ToLower(blank)
	}
	if i := slices.IndexFunc(cells, stray); i >= 0 {
		item.Fault = &Fault{Kind: StrayCharacter, Cell: solver.Cell(i), Rune: cells[i]}
		item.Likely = item.Likely && count(cells, stray) <= mostStrays
	} else {
		item.Grid = g
	}
	return item
}

// toGrid places the givens among the first 81 cells.
func toGrid(cells group) solver.Grid {
	var g solver.Grid
	for i, r := range cells[:min(len(cells), len(g))] {
		if isGiven(r) {
			g[i] = uint8(r - '0')
		}
	}
	return g
}

// rowsGrid places the givens of the first nine rows and columns.
func rowsGrid(rows []piece) solver.Grid {
	var g solver.Grid
	for i, p := range rows[:min(len(rows), 9)] {
		column := 0
		for _, cells := range p.groups {
			for _, r := range cells {
				if column++; column <= 9 && isGiven(r) {
					g[9*i+column-1] = uint8(r - '0')
				}
			}
		}
	}
	return g
}

package paste

import (
	"slices"
	"unicode"

	"sudokubot/solver"
)

// runCells returns the cells of a piece that is read as one run, without the
// numbers and punctuation of the sentence around it.
func runCells(p piece) group {
	n := len(p.groups)
	if n == 81 && p.size() > 83 && p.isPencilled() {
		return p.placed()
	}
	cells := trimRun(p.cells())
	if n < 27 || len(cells)%81 == 0 {
		return cells
	}
	if len(cells) == 90 {
		return withoutNumbering(cells)
	}
	// Among groups of one width, an outer group of another is a number in the prose.
	start, end := 0, n
	if len(p.groups[0]) != len(p.groups[n/2]) {
		start++
	}
	if len(p.groups[n-1]) != len(p.groups[n/2]) {
		end--
	}
	for _, groups := range [][]group{p.groups[start:], p.groups[:end], p.groups[start:end]} {
		if inner := trimRun(slices.Concat(groups...)); len(inner) > 0 && len(inner)%81 == 0 {
			return inner
		}
	}
	return cells
}

// withoutNumbering takes the row numbers, if there are any, out of nine rows of ten.
func withoutNumbering(cells group) group {
	var rest group
	for i := range 9 {
		if cells[10*i] != '1'+rune(i) {
			return cells
		}
		rest = append(rest, cells[10*i+1:10*i+10]...)
	}
	return rest
}

// trimRun drops the symbols at either end that the run does not use as blanks.
// A full stop after a run whose blanks are dots is a cell like any other.
func trimRun(cells group) group {
	first := slices.IndexFunc(cells, isDigit)
	last := len(cells) - 1
	for last > first && !isDigit(cells[last]) {
		last--
	}
	used := []rune{commonBlank(cells)}
	if first >= 0 {
		if last+1-first == 81 {
			used = nil
		}
		for _, r := range cells[first:last] {
			if !isDigit(r) && isBlank(r) && !slices.Contains(used, r) {
				used = append(used, r)
			}
		}
	}
	foreign := func(r rune) bool {
		return !isDigit(r) && !slices.Contains(used, r) && (len(cells) > 81 && len(cells) != 16*16 || isBlank(r) && !unicode.IsLetter(r))
	}
	for len(cells) > 1 && foreign(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	for len(cells) > 1 && foreign(cells[0]) {
		cells = cells[1:]
	}
	return cells
}

// readWrapped reports the run that starts with the first piece, and returns
// how many pieces it takes up.
func (b *block) readWrapped(pieces []piece) int {
	n := wrappedLength(pieces)
	run := pieces[0]
	run.groups = slices.Clone(run.groups)
	for _, p := range pieces[1:n] {
		run.groups, run.wordsAfter = append(run.groups, p.groups...), p.wordsAfter
	}
	b.out.addRun(run, runCells(run))
	return n
}

// wrappedLength returns how many of the first pieces join up to 81 cells or
// about that many, and 1 if none do.
func wrappedLength(pieces []piece) int {
	first := pieces[0].size()
	n, total, even := 1, first, true
	for ; n < len(pieces); n++ {
		p, before := pieces[n], pieces[n-1]
		size, width := p.size(), before.size()
		switch {
		case before.wordsAfter, p.wordsBefore, total+size > 81+nearly:
		case isRemarkOn(p, before), n == 1 && isRemarkOn(before, p):
		case width < shortestPart && size > 2*width && size >= shortestPart: // that was a title, or the run's end
		case size < shortestPart && (p.wordsAfter || p.shared) && (n < 2 || pieces[n-2].size() > width):
		case size < 3 && p.wordsAfter && !slices.ContainsFunc(p.cells(), isBlank): // a sentence opens with a number
		case total == 81 && (width < first || size >= width && len(pieces)-n >= n):
		default:
			even = even && (n < 2 || pieces[n-2].size() <= width+1 && (n == 2 || width <= pieces[n-2].size()+1))
			total += size
			continue
		}
		break
	}
	if total == 81 || isNear(total) && (even || n > 3) && (n > 2 || 78 <= total && total <= 84) {
		return n
	}
	return 1
}

// isRemarkOn reports whether p is a title or a remark beside a line of a run,
// such as "1/3" or "100%": it is short, and not written as that line is.
func isRemarkOn(p, run piece) bool {
	if p.size() > 12 || p.size() >= run.size() {
		return false
	}
	cells, known := p.cells(), run.cells()
	foreign := func(r rune) bool { return !isGiven(r) && !slices.Contains(known, r) }
	return len(p.groups) > 1 && len(run.groups) == 1 ||
		slices.ContainsFunc(cells, isDrawing) ||
		commonBlank(known) != 0 && count(cells, foreign) > 1
}

// runItem judges a run of any length.
func runItem(cells group) Item {
	n := len(cells)
	if n == 81 {
		return gridItem(cells)
	}
	for _, side := range [...]int{4, 6, 16} {
		if n == side*side && !slices.ContainsFunc(cells, func(r rune) bool { return isDigit(r) && int(r-'0') > side }) {
			return Item{Fault: &Fault{Kind: OtherSize, Count: side}}
		}
	}
	return Item{Fault: &Fault{Kind: CellCount, Count: n}, Likely: likelyRun(cells)}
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

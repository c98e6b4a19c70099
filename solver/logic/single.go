package logic

import "sudokubot/solver"

func single(r rung, h solver.House, c solver.Cell, d uint8) *Step {
	return &Step{
		Technique: r.technique,
		tenths:    r.tenths,
		Place:     []solver.Candidate{{Cell: c, Digit: d}},
		Digits:    []uint8{d},
		Houses:    []solver.House{h},
		Cells:     []solver.Cell{c},
	}
}

func fullHouses(b *board, r rung, yield func(*Step) bool) {
	for _, h := range scanOrder {
		blanks := b.blanksIn(h)
		if blanks.len() != 1 {
			continue
		}
		if c := blanks.first(); !yield(single(r, h, c, b.digits[c].first())) {
			return
		}
	}
}

func hiddenSingles(b *board, r rung, yield func(*Step) bool) {
	for _, h := range r.houses {
		for d, slots := range &b.slots[h] {
			if slots.len() == 1 && !yield(single(r, h, houseCells[h][slots.first()], uint8(d))) {
				return
			}
		}
	}
}

func nakedSingles(b *board, r rung, yield func(*Step) bool) {
	for c := range b.withCount(1).all() {
		if !yield(single(r, c.Box(), c, b.digits[c].first())) {
			return
		}
	}
}

// crossHatch returns a few filled cells that keep p's digit from the other
// blanks of h, taking first the one that accounts for most.
func (b *board) crossHatch(h solver.House, p solver.Candidate) []solver.Cell {
	var blockers cellSet
	for open := b.blanksIn(h); ; {
		best, most := solver.Cell(0), 0
		for c, d := range b.grid {
			if n := open.and(peers[c]).len(); d == p.Digit && n > most {
				best, most = solver.Cell(c), n
			}
		}
		if most == 0 {
			return blockers.list()
		}
		blockers, open = blockers.or(only(best)), open.minus(peers[best])
	}
}

// filledPeers returns one filled peer of c for each digit that has one.
func (b *board) filledPeers(c solver.Cell) []solver.Cell {
	var cells cellSet
	var seen set
	for _, s := range seats[c] {
		for peer := range houseSet[s.house].minus(b.blanks).all() {
			if d := b.grid[peer]; !seen.has(d) {
				cells, seen = cells.or(only(peer)), seen|1<<d
			}
		}
	}
	return cells.list()
}

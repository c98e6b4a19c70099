package logic

import "sudokubot/solver"

// fish finds parallel lines whose places for a digit lie in as many crossing
// lines. The first supply the digit to all of the second, which have no room for
// another.
func fish(b *board, r rung, yield func(*Step) bool) {
	const rows, columns solver.House = 0, 9
	for _, way := range [...]struct{ base, cover solver.House }{{columns, rows}, {rows, columns}} {
		for d := range allDigits.all() {
			var members [9]set
			for i := range members {
				members[i] = b.slots[way.base+solver.House(i)][d]
			}
			if !combinations(members[:], r.size, r.size, func(bases, covers set) bool {
				body := b.cells[d].and(lineCells(way.base, bases))
				out := b.cells[d].and(lineCells(way.cover, covers)).minus(body)
				return out.empty() || yield(&Step{
					Technique: r.technique,
					tenths:    r.tenths,
					Eliminate: b.candidates(out, 1<<d),
					Digits:    []uint8{d},
					Houses:    lines(way.base, bases),
					Cover:     lines(way.cover, covers),
					Cells:     body.list(),
				})
			}) {
				return
			}
		}
	}
}

func lines(first solver.House, offsets set) []solver.House {
	var houses []solver.House
	for i := range offsets.all() {
		houses = append(houses, first+solver.House(i))
	}
	return houses
}

func lineCells(first solver.House, offsets set) cellSet {
	var cells cellSet
	for i := range offsets.all() {
		cells = cells.or(houseSet[first+solver.House(i)])
	}
	return cells
}

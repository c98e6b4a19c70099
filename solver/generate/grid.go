package generate

import (
	"math/rand/v2"

	"sudokubot/solver"
)

// randomGrid returns a finished grid. Filling cells in order favours some
// arrangements, so the result is shuffled: every relabelling and reordering of
// a grid is as likely as any other.
func randomGrid(rng *rand.Rand) solver.Grid {
	f := filler{rng: rng}
	f.fill(0)
	return shuffle(f.grid, lineOrder, rng)
}

type filler struct {
	rng  *rand.Rand
	grid solver.Grid
	used [27]uint16 // the digits in each house
}

// fill completes the grid from c on, trying digits in random order.
func (f *filler) fill(c solver.Cell) bool {
	if int(c) == len(f.grid) {
		return true
	}
	row, column, box := &f.used[c.Row()], &f.used[c.Column()], &f.used[c.Box()]
	free := make([]uint8, 0, 9)
	for d := uint8(1); d <= 9; d++ {
		if (*row|*column|*box)&(1<<d) == 0 {
			free = append(free, d)
		}
	}
	f.rng.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	for _, d := range free {
		bit := uint16(1) << d
		f.grid[c], *row, *column, *box = d, *row|bit, *column|bit, *box|bit
		if f.fill(c + 1) {
			return true
		}
		*row, *column, *box = *row&^bit, *column&^bit, *box&^bit
	}
	return false
}

// shuffle relabels the digits of g, reorders its rows and columns, and half the
// time transposes it.
func shuffle(g solver.Grid, order func(*rand.Rand) []int, rng *rand.Rand) solver.Grid {
	digits, rows, columns := rng.Perm(9), order(rng), order(rng)
	rowStride, columnStride := 9, 1
	if rng.IntN(2) == 0 {
		rowStride, columnStride = 1, 9
	}
	var out solver.Grid
	for c := range out {
		if d := g[rows[c/9]*rowStride+columns[c%9]*columnStride]; d != 0 {
			out[c] = uint8(digits[d-1] + 1)
		}
	}
	return out
}

// lineOrder returns an order of nine lines that keeps each band together.
func lineOrder(rng *rand.Rand) []int {
	order := make([]int, 0, 9)
	for _, band := range rng.Perm(3) {
		for _, line := range rng.Perm(3) {
			order = append(order, band*3+line)
		}
	}
	return order
}

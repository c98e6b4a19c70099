package daily

import (
	"context"
	"math"
	"math/bits"

	"sudokubot/solver"
	"sudokubot/solver/logic"
)

// chooseRows picks two rows that stay hard to guess for as long as possible
// while g is solved by logic. One of them holds one of the last cells to fall.
func chooseRows(ctx context.Context, g solver.Grid) [2]solver.House {
	var path []solver.Candidate
	for step, err := range logic.Steps(ctx, g) {
		if err != nil {
			break // the cells that logic did not reach stay blank, and so count as last
		}
		path = append(path, step.Place...)
	}

	// A row's doubt sums the logarithm of its possible fillings at each tenth of the way.
	var doubt [9]float64
	blanks, placed := len(g)-g.Clues(), 0
	for tenth := range 10 {
		for ; placed < min(blanks*tenth/10, len(path)); placed++ {
			g[path[placed].Cell] = path[placed].Digit
		}
		for row := range solver.House(9) {
			if options := rowOptions(&g, row); len(options) > 0 {
				doubt[row] += math.Log(float64(fillings(options, 0) + 1))
			}
		}
	}

	best := func(eligible func(solver.House) bool) solver.House {
		found, most := solver.House(0), -1.0
		for row := range solver.House(9) {
			if eligible(row) && doubt[row] > most {
				found, most = row, doubt[row]
			}
		}
		return found
	}
	a := best(func(row solver.House) bool { return len(rowOptions(&g, row)) > 0 })
	b := best(func(row solver.House) bool { return row != a })
	return [2]solver.House{min(a, b), max(a, b)}
}

// rowOptions returns, for each blank of a row, the digits that clash with
// nothing, as bits 1 to 9.
func rowOptions(g *solver.Grid, row solver.House) []uint16 {
	var options []uint16
	for _, cell := range row.Cells() {
		if g[cell] != 0 {
			continue
		}
		free := uint16(0b11_1111_1110)
		for _, house := range [...]solver.House{row, cell.Column(), cell.Box()} {
			for _, peer := range house.Cells() {
				free &^= 1 << g[peer]
			}
		}
		options = append(options, free)
	}
	return options
}

// fillings counts the ways to give each blank a different digit, none of them in used.
func fillings(options []uint16, used uint16) int {
	if len(options) == 0 {
		return 1
	}
	n := 0
	for free := options[0] &^ used; free != 0; free &= free - 1 {
		n += fillings(options[1:], used|1<<bits.TrailingZeros16(free))
	}
	return n
}

func rowDigits(g solver.Grid, rows [2]solver.House) (digits [18]uint8) {
	for i, row := range rows {
		copy(digits[9*i:], g[9*row:9*row+9])
	}
	return digits
}

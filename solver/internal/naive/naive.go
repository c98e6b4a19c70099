// Package naive solves grids by the plainest method there is, for tests to check
// the solver against. It shares no code with the solver.
package naive

import (
	"math/bits"
	"slices"
)

// Solutions lists the solutions of g in reading order.
func Solutions[G ~[81]uint8](g G) (solutions []G) {
	var rows, columns, boxes [9]uint16
	var fill func(c int)
	toggle := func(c int, digit uint8) (allowed bool) {
		row, column, box, bit := &rows[c/9], &columns[c%9], &boxes[c/27*3+c%9/3], uint16(1)<<digit
		allowed = (*row|*column|*box)&bit == 0
		*row, *column, *box = *row^bit, *column^bit, *box^bit
		return allowed
	}
	fill = func(c int) {
		switch {
		case c == 81:
			solutions = append(solutions, g)
		case g[c] != 0:
			fill(c + 1)
		default:
			for free := 0x3fe &^ (rows[c/9] | columns[c%9] | boxes[c/27*3+c%9/3]); free != 0; free &= free - 1 {
				g[c] = uint8(bits.TrailingZeros16(free))
				toggle(c, g[c])
				fill(c + 1)
				toggle(c, g[c])
			}
			g[c] = 0
		}
	}
	for c, digit := range g {
		if digit > 9 || digit != 0 && !toggle(c, digit) {
			return nil
		}
	}
	fill(0)
	return solutions
}

// Solves reports whether solution is finished, valid and true to the givens of g.
func Solves[G ~[81]uint8](solution, g G) bool {
	for c, digit := range g {
		if solution[c] == 0 || digit != 0 && solution[c] != digit {
			return false
		}
	}
	return slices.Contains(Solutions(solution), solution)
}

package search

import (
	"math/rand/v2"
	"testing"

	"sudokubot/solver/internal/naive"
)

// fits reports whether no other cell in the houses of cell holds digit.
func fits(g *[81]uint8, cell int, digit uint8) bool {
	row, col := cell/9, cell%9
	for i := range 9 {
		for _, other := range [3]int{row*9 + i, i*9 + col, (row/3*3+i/3)*9 + col/3*3 + i%3} {
			if other != cell && g[other] == digit {
				return false
			}
		}
	}
	return true
}

func solutionSet(g [81]uint8) map[[81]uint8]bool {
	set := map[[81]uint8]bool{}
	for _, solution := range naive.Solutions(g) {
		set[solution] = true
	}
	return set
}

// randomSolution fills a grid in reading order, trying digits in random order.
func randomSolution(rng *rand.Rand) (g [81]uint8) {
	var fill func(cell int) bool
	fill = func(cell int) bool {
		if cell == len(g) {
			return true
		}
		for _, i := range rng.Perm(9) {
			if g[cell] = uint8(i + 1); fits(&g, cell, g[cell]) && fill(cell+1) {
				return true
			}
		}
		g[cell] = 0
		return false
	}
	fill(0)
	return g
}

// randomGrid keeps some cells of a random solution. One time in three it then
// adds a digit that fits but may be wrong, and one time in ten any digit at all.
func randomGrid(rng *rand.Rand, givens int) [81]uint8 {
	g := randomSolution(rng)
	blanks := rng.Perm(81)[givens:]
	for _, cell := range blanks {
		g[cell] = 0
	}
	if rng.IntN(3) == 0 {
		for _, cell := range blanks {
			if digit := uint8(1 + rng.IntN(9)); fits(&g, cell, digit) {
				g[cell] = digit
				break
			}
		}
	}
	if rng.IntN(10) == 0 {
		g[rng.IntN(81)] = uint8(1 + rng.IntN(9))
	}
	return g
}

func parse(tb testing.TB, text string) (g [81]uint8) {
	tb.Helper()
	if len(text) != len(g) {
		tb.Fatalf("grid %q has %d cells", text, len(text))
	}
	for cell, c := range []byte(text) {
		if c != '.' {
			g[cell] = c - '0'
		}
	}
	return g
}

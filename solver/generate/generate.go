// Package generate makes Sudoku puzzles of a given level.
//
// Every puzzle has exactly one solution, givens that look the same after a half
// turn, and an exact rating inside the level.
package generate

import (
	"context"
	"fmt"
	"math/rand/v2"

	"sudokubot/solver"
	"sudokubot/solver/logic"
)

// Puzzle returns a puzzle of the given level. The result depends only on the
// state of rng, which must not be in use elsewhere. It fails if the level is
// unknown or ctx ends first.
func Puzzle(ctx context.Context, level logic.Level, rng *rand.Rand) (solver.Grid, error) {
	if level > logic.Extreme {
		return solver.Grid{}, fmt.Errorf("unknown level %d", level)
	}
	for {
		g := randomGrid(rng)
		for _, c := range rng.Perm(41) {
			less := g
			less[c], less[80-c] = 0, 0
			if n, exact := solver.CountUpTo(ctx, less, 2); n == 1 && exact {
				g = less
			}
		}
		if err := ctx.Err(); err != nil {
			return solver.Grid{}, err
		}
		if got, err := logic.LevelOf(ctx, g); err != nil || got == level {
			return g, err
		}
	}
}

// Package generate makes Sudoku puzzles of a given level.
//
// Every puzzle has exactly one solution, givens that look the same after a half
// turn, and an exact rating inside the level. No pair of opposite givens is
// spare: without it the puzzle would have several solutions.
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"sudokubot/solver"
	"sudokubot/solver/logic"
)

// pairs is the number of pairs of opposite cells. The centre is its own opposite.
const pairs = 41

// Puzzle returns a puzzle of the given level. Within a release, the result
// depends only on the state of rng, which must not be in use elsewhere. It
// fails if the level is unknown, rng is nil or ctx ends first.
func Puzzle(ctx context.Context, level logic.Level, rng *rand.Rand) (solver.Grid, error) {
	if level > logic.Extreme {
		return solver.Grid{}, fmt.Errorf("unknown level %d", level)
	}
	if rng == nil {
		return solver.Grid{}, errors.New("no source of random numbers")
	}
	for {
		g := dig(ctx, randomGrid(rng), rng)
		ok, err := isOfLevel(ctx, g, level)
		// Once ctx has ended, neither the digging nor the rating can be trusted.
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return solver.Grid{}, err
		}
		if ok {
			return g, nil
		}
	}
}

// dig removes pairs of givens in random order, wherever one solution remains.
func dig(ctx context.Context, g solver.Grid, rng *rand.Rand) solver.Grid {
	for _, c := range rng.Perm(pairs) {
		less := g
		less[c], less[80-c] = 0, 0
		if n, exact := solver.CountUpTo(ctx, less, 2); n == 1 && exact {
			g = less
		}
	}
	return g
}

// isOfLevel reports whether g has an exact rating inside level.
func isOfLevel(ctx context.Context, g solver.Grid, level logic.Level) (bool, error) {
	got, err := logic.LevelOf(ctx, g)
	if err != nil || got != level {
		return false, err
	}
	if level != logic.Extreme {
		return true, nil
	}
	// Hints must be able to finish the puzzle.
	r, err := logic.Rate(ctx, g)
	return err == nil && !r.AtLeast, err
}

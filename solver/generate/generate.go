// Package generate makes Sudoku puzzles: new ones of a given level, and ones
// that a setter's draft leads to by adding or removing clues.
//
// Every puzzle has exactly one solution. A new one has an exact rating inside
// the level, and no clue that is spare together with its partners in the
// symmetry: without them it would have several solutions.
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

var errNoRandom = errors.New("no source of random numbers")

// Puzzle returns a puzzle of the given level, whose clues look the same after a
// half turn. Within a release, the result depends only on the state of rng,
// which must not be in use elsewhere. It fails if the level is unknown, rng is
// nil or ctx ends first.
func Puzzle(ctx context.Context, level logic.Level, rng *rand.Rand) (solver.Grid, error) {
	return ForLevel(ctx, level, HalfTurn, rng)
}

// ForLevel is [Puzzle] with a choice of symmetry. It also fails if that is unknown.
func ForLevel(ctx context.Context, level logic.Level, symmetry Symmetry, rng *rand.Rand) (solver.Grid, error) {
	if level > logic.Extreme {
		return solver.Grid{}, fmt.Errorf("unknown level %d", level)
	}
	return find(ctx, symmetry, rng, func(g solver.Grid) (bool, error) { return isOfLevel(ctx, g, level) })
}

// find makes puzzles with no spare orbit until one is accepted.
func find(ctx context.Context, symmetry Symmetry, rng *rand.Rand, accept func(solver.Grid) (bool, error)) (solver.Grid, error) {
	symmetry, err := symmetry.resolve(HalfTurn)
	if err != nil {
		return solver.Grid{}, err
	}
	if rng == nil {
		return solver.Grid{}, errNoRandom
	}
	for {
		g := layouts[symmetry][0].dig(ctx, randomGrid(rng), rng)
		ok, err := accept(g)
		// Once ctx has ended, neither the digging nor the rating can be trusted.
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return solver.Grid{}, err
		}
		if ok {
			return g, nil
		}
	}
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
	// Hints must be able to finish the puzzle, and a rating may use a rung that they lack.
	for _, err := range logic.Steps(ctx, g) {
		if errors.Is(err, logic.ErrStuck) {
			return false, nil
		} else if err != nil {
			return false, err
		}
	}
	return true, nil
}

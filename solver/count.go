package solver

import (
	"context"
	"math"
	"math/big"

	"sudokubot/solver/internal/search"
)

// shortSearch is how many guesses a search gets before other methods take over.
const shortSearch = 4096

// A Tally is what is known of the number of a grid's solutions.
type Tally struct {
	Count    *big.Int  // the number if Exact, and otherwise a proven lower bound
	Exact    bool      // whether Count is the whole number
	Estimate *Estimate // nil if Exact, or if there was no time for one
}

// Count counts the solutions of g.
func Count(ctx context.Context, g Grid) Tally {
	n, exact := countExactly(ctx, g)
	t := Tally{Count: n, Exact: exact}
	if p, ok := newPosition(g); ok && !exact {
		e := newEstimator(p.state, 1)
		e.refine(ctx, math.MaxInt)
		t.Estimate = e.estimate(float64(n.Uint64()))
	}
	return t
}

// CountUpTo counts the solutions of g, but no further than limit. The count is
// exact only if it is the whole number: not at the limit, nor if ctx ended first.
func CountUpTo(ctx context.Context, g Grid, limit uint64) (n uint64, exact bool) {
	if limit == 0 {
		return 0, false
	}
	return countBands(ctx, g, limit)
}

func countBands(ctx context.Context, g Grid, limit uint64) (n uint64, exact bool) {
	r := search.Count(ctx, (*[81]uint8)(&g), search.Limits{Solutions: limit})
	return r.Solutions, r.Complete && r.Solutions < limit
}

func countExactly(ctx context.Context, g Grid) (*big.Int, bool) {
	r := search.Count(ctx, (*[81]uint8)(&g), search.Limits{Guesses: 8 * shortSearch})
	return new(big.Int).SetUint64(r.Solutions), r.Complete
}

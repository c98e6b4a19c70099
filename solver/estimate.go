package solver

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"

	"sudokubot/solver/internal/search"
)

// An Estimate is a likely number of solutions, with a 95% interval around it.
type Estimate struct {
	Value, Low, High float64
}

const (
	// goodEstimate is the relative half-width at which an interval is narrow enough.
	goodEstimate = 0.025

	// Scores are heavy-tailed, so a few of them say little about their spread.
	// No estimate is given from under fewestHits walks that reached a
	// solution, and none is called good from under enoughHits.
	fewestHits = 100
	enoughHits = 2000
)

// An estimator is Knuth's: it walks random paths down the search, and scores a
// path that reaches a solution by the product of the numbers of choices on the
// way, and any other 0. The mean score tends to the number of solutions.
type estimator struct {
	root         search.State
	random       *rand.Rand
	walks, hits  int
	sum, squares float64
}

func newEstimator(root search.State, seed uint64) *estimator {
	return &estimator{root: root, random: rand.New(rand.NewPCG(seed, 0))}
}

// roughOut walks until there is an estimate at all, or plainly none comes cheap.
func (e *estimator) roughOut(ctx context.Context) {
	for e.hits < fewestHits && e.walks < 20*fewestHits && ctx.Err() == nil {
		e.sample()
	}
}

// refine walks until the estimate is good or ctx ends.
func (e *estimator) refine(ctx context.Context) {
	for (e.hits < enoughHits || e.margin() > goodEstimate) && ctx.Err() == nil {
		e.sample()
	}
}

func (e *estimator) sample() {
	e.walks++
	if score := e.walk(); score > 0 {
		e.hits++
		e.sum += score
		e.squares += score * score
	}
}

// walk returns the score of one path.
func (e *estimator) walk() float64 {
	s, score := e.root, 1.0
	for {
		cell, fewest := -1, 10
		for c := 0; c < 81 && fewest > 2; c++ {
			if n := bits.OnesCount16(s.Candidates(c)); 1 < n && n < fewest {
				cell, fewest = c, n
			}
		}
		if cell < 0 {
			return score
		}
		digits := s.Candidates(cell)
		for range e.random.IntN(fewest) {
			digits &= digits - 1
		}
		if !s.Place(cell, uint8(bits.TrailingZeros16(digits))+1) {
			return 0
		}
		score *= float64(fewest)
	}
}

// margin returns the half-width of the 95% interval, relative to the mean.
func (e *estimator) margin() float64 {
	return 1.96 * math.Sqrt(max(0, e.squares/(e.sum*e.sum)-1/float64(e.walks)))
}

// estimate returns nil if the walks are too few. No figure is below proved.
func (e *estimator) estimate(proved *big.Int) *Estimate {
	if e.hits < fewestHits {
		return nil
	}
	atLeast, accuracy := proved.Float64()
	if accuracy == big.Below {
		atLeast = math.Nextafter(atLeast, math.Inf(1))
	}
	// An interval on the logarithm leans upwards, as the scores do.
	mean, spread := e.sum/float64(e.walks), math.Exp(e.margin())
	return &Estimate{Value: max(mean, atLeast), Low: max(mean/spread, atLeast), High: max(mean, atLeast) * spread}
}

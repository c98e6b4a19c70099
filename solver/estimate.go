package solver

import (
	"context"
	"math"
	"math/big"
	"math/rand/v2"

	"sudokubot/solver/internal/band"
)

// An Estimate is a likely number of solutions, with a 95% interval around it.
type Estimate struct {
	Value, Low, High float64
}

const (
	// goodEstimate is the relative half-width at which an interval is narrow enough.
	goodEstimate = 0.03

	// A few samples say little about their spread. No estimate is given from
	// under fewestHits that are not zero, and none is called good from under
	// enoughHits.
	fewestHits = 100
	enoughHits = 1000
)

// An estimator averages random terms of the band counter's sum.
type estimator struct {
	sampler       *band.Sampler
	random        *rand.Rand
	samples, hits int
	sum, squares  float64
}

func newEstimator(plan *band.Plan, seed uint64) *estimator {
	return &estimator{sampler: plan.Sampler(), random: rand.New(rand.NewPCG(seed, 0))}
}

// roughOut samples until there is an estimate at all, or plainly none comes cheap.
func (e *estimator) roughOut(ctx context.Context) {
	for e.hits < fewestHits && e.samples < 50*fewestHits && ctx.Err() == nil {
		e.sample()
	}
}

// refine samples until the estimate is good or ctx ends.
func (e *estimator) refine(ctx context.Context) {
	for (e.hits < enoughHits || e.margin() > goodEstimate) && ctx.Err() == nil {
		e.sample()
	}
}

func (e *estimator) sample() {
	e.samples++
	if score := e.sampler.Sample(e.random); score > 0 {
		e.hits++
		e.sum += score
		e.squares += score * score
	}
}

// margin returns the half-width of the 95% interval, relative to the mean.
func (e *estimator) margin() float64 {
	// A small sample tends to miss the rare large terms, and so to understate
	// its own spread. The allowance was fitted on grids with known counts.
	deviations := 1.96 * (1 + 12/float64(e.hits))
	return deviations * math.Sqrt(max(0, e.squares/(e.sum*e.sum)-1/float64(e.samples)))
}

// estimate returns nil if the samples are too few. No figure is below proved.
func (e *estimator) estimate(proved *big.Int) *Estimate {
	if e.hits < fewestHits {
		return nil
	}
	atLeast, accuracy := proved.Float64()
	if accuracy == big.Below {
		atLeast = math.Nextafter(atLeast, math.Inf(1))
	}
	// An interval on the logarithm leans upwards, as the samples do.
	mean, spread := e.sum/float64(e.samples), math.Exp(e.margin())
	return &Estimate{Value: max(mean, atLeast), Low: max(mean/spread, atLeast), High: max(mean, atLeast) * spread}
}

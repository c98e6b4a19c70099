package solver

import (
	"math/big"
	"testing"

	"sudokubot/solver/internal/band"
)

func mustPlan(t *testing.T, g Grid) *band.Plan {
	t.Helper()
	plan, err := band.NewPlan(t.Context(), (*[81]uint8)(&g))
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// coverage returns how many of the intervals from so many seeds hold want.
func coverage(t *testing.T, g Grid, want float64, seeds uint64, work func(*estimator)) (covered int) {
	t.Helper()
	plan := mustPlan(t, g)
	for seed := range seeds {
		e := newEstimator(plan, seed)
		work(e)
		if got := e.estimate(new(big.Int)); got != nil && got.Low <= want && want <= got.High {
			covered++
		}
	}
	return covered
}

// The roughest estimate that is ever given is the hardest test of the interval.
func TestIntervalCoversTheCount(t *testing.T) {
	covered := 0
	for _, tt := range []struct {
		grid  string
		want  float64
		seeds uint64
	}{{"", emptyCount, 25}, {fiveEights, fiveEightsCount, 25}, {topBand, 7_802_998_272, 50}, {hard1, 148_357_268, 300}} {
		covered += coverage(t, mustParse(t, tt.grid), tt.want, tt.seeds, func(e *estimator) { e.roughOut(t.Context()) })
	}
	if covered < 368 || covered > 392 {
		t.Errorf("%d of 400 intervals hold the count; want 380, give or take 12", covered)
	}
}

func TestEstimateIsNeverBelowTheBound(t *testing.T) {
	e := newEstimator(mustPlan(t, mustParse(t, hard1)), 1)
	if got := e.estimate(new(big.Int)); got != nil {
		t.Errorf("estimate from no samples = %+v; want nil", *got)
	}
	e.roughOut(t.Context())
	const bound = 1<<60 + 1 // which a float64 rounds down
	if got := e.estimate(big.NewInt(bound)); uint64(got.Low) < bound || got.Value < got.Low || got.High <= got.Value {
		t.Errorf("estimate = %+v; want all of it above %d", *got, uint64(bound))
	}
}

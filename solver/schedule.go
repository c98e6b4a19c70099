package solver

import (
	"context"
	"math"
	"math/big"
	"time"

	"sudokubot/solver/internal/band"
)

// A schedule decides whether an exact count can finish by a deadline.
//
// A busy machine is slow now and quick again later, so a slow pace alone gives
// nothing up until the last tenth of the time, which is kept for the estimate.
type schedule struct {
	start   time.Time
	allowed time.Duration
}

func newSchedule(ctx context.Context) schedule {
	s := schedule{start: time.Now(), allowed: math.MaxInt64}
	if deadline, ok := ctx.Deadline(); ok {
		s.allowed = deadline.Sub(s.start)
	}
	return s
}

func (s schedule) left() time.Duration { return s.allowed - time.Since(s.start) }

func (s schedule) reserve() time.Duration { return s.allowed / 10 }

// allows returns false if it is plain that plan cannot finish, even on a machine
// half as fast again as the plan supposes.
func (s schedule) allows(plan *band.Plan) bool { return plan.Fits() && plan.Cost()*2/3 <= s.left() }

// risky reports whether a busy machine could spend all the time on plan.
func (s schedule) risky(plan *band.Plan) bool { return plan.Cost() > s.allowed/50 }

// run carries out plan until it is complete or hopeless.
func (s schedule) run(ctx context.Context, plan *band.Plan) (sum *big.Int, complete bool) {
	wait, cancel := context.WithTimeout(ctx, s.left()-s.reserve())
	defer cancel()
	counter, err := plan.Reserve(wait)
	if err != nil {
		return new(big.Int), false
	}
	defer counter.Release()
	began := time.Now()
	return counter.Run(ctx, func(_ *big.Int, done float64) bool {
		return s.hopeless(plan.Cost(), done, time.Since(began), s.left())
	})
}

// hopeless reports whether to give up a count of the given cost, of which the
// share done has taken the time spent.
func (s schedule) hopeless(cost time.Duration, done float64, spent, left time.Duration) bool {
	atThisPace := float64(spent) * (1 - done) / done
	if left < s.reserve() {
		return atThisPace > float64(left)
	}
	ifIdle := float64(cost) * (1 - done)
	return spent > s.reserve() && ifIdle > float64(left) && atThisPace > 1.5*float64(left)
}

package discord

import (
	"context"
	"math/rand/v2"
	"time"

	"sudokubot/bot/internal/retry"
)

// timing holds the waits that govern connecting.
type timing struct {
	firstRetry, lastRetry time.Duration // the bounds of the back-off
	timeout               time.Duration // how long an answer from the gateway may take
	identifyPace          time.Duration // between identifies in one lane
	identifyRefill        time.Duration // between identifies once the burst is spent
}

func liveTiming() timing {
	return timing{
		firstRetry:     500 * time.Millisecond,
		lastRetry:      4 * time.Second,
		timeout:        5 * time.Second,
		identifyPace:   5*time.Second + 100*time.Millisecond,
		identifyRefill: 2 * time.Minute, // 720 a day, of the 1,000 allowed
	}
}

func (t timing) policy() retry.Policy { return retry.Policy{First: t.firstRetry, Longest: t.lastRetry} }

// backoff returns the wait after that many failures in a row, from 1. Up to half
// is taken off at random, so that shards that drop together do not return together.
func (t timing) backoff(failures int) time.Duration {
	d := t.policy().Backoff(failures)
	return d - rand.N(d/2)
}

// worthLogging thins out the reports of a long outage.
func worthLogging(failures int) bool { return failures <= 3 || failures%50 == 0 }

// persist repeats try until it succeeds, is refused for good, or ctx ends.
func (p *Platform) persist(ctx context.Context, doing string, try func() error) error {
	policy := p.timing.policy()
	policy.Notify = func(err error, failures int, _ time.Duration) {
		if worthLogging(failures) {
			p.log.Warn(doing+" failed; trying again", "error", err)
		}
	}
	return policy.Do(ctx, try)
}

package discord

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"sudokubot/bot"
	"sudokubot/bot/internal/queue"
)

// timing holds the waits that govern connecting.
type timing struct {
	firstRetry, lastRetry time.Duration // the bounds of the back-off
	patience              time.Duration // how long an answer from the gateway may take
	identifyPace          time.Duration // between identifies in one lane
	identifyRefill        time.Duration // between identifies once the burst is spent
}

func liveTiming() timing {
	return timing{
		firstRetry:     500 * time.Millisecond,
		lastRetry:      4 * time.Second,
		patience:       5 * time.Second,
		identifyPace:   5*time.Second + 100*time.Millisecond,
		identifyRefill: 2 * time.Minute, // 720 a day, of the 1,000 allowed
	}
}

// backoff returns the wait after a number of failures in a row.
func (t timing) backoff(failures int) time.Duration {
	d := min(t.firstRetry<<min(failures, 16), t.lastRetry)
	return d - rand.N(d/2)
}

// worthLogging thins out the reports of a long outage.
func worthLogging(failures int) bool { return failures < 3 || failures%50 == 0 }

// persist repeats try until it succeeds, is refused for good, or ctx ends.
func (p *Platform) persist(ctx context.Context, doing string, try func() error) error {
	for failures := 0; ; failures++ {
		err := try()
		if err == nil || lasting(err) || ctx.Err() != nil {
			return err
		}
		if worthLogging(failures) {
			p.log.Warn(doing+" failed; trying again", "error", err)
		}
		wait := p.timing.backoff(failures)
		if limit, ok := errors.AsType[*bot.RetryAfterError](err); ok {
			wait = max(wait, limit.Wait)
		}
		if err := queue.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

var (
	errBadToken = errors.New("the token was refused; make a new one under Bot in Discord's Developer Portal")
	errShards   = errors.New("the gateway wants another number of shards")
)

const planTimeout = 10 * time.Second

// A plan is how Discord wants the bot to connect.
type plan struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Limit  struct {
		Remaining      *int `json:"remaining"`
		ResetAfter     int  `json:"reset_after"` // milliseconds
		MaxConcurrency int  `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

func (a *api) plan(ctx context.Context) (plan, error) {
	ctx, cancel := context.WithTimeout(ctx, planTimeout)
	defer cancel()
	var p plan
	err := a.get(ctx, "/gateway/bot", &p)
	if unknownRoute(err) {
		err = a.get(ctx, "/gateway", &p)
	}
	switch {
	case refusal(err).status == http.StatusUnauthorized:
		return p, fmt.Errorf("%w: %w", errBadToken, err)
	case err != nil:
		return p, fmt.Errorf("asking for the gateway's address: %w", err)
	case p.URL == "":
		return p, errors.New("the API named no gateway")
	}
	p.Shards, p.Limit.MaxConcurrency = max(p.Shards, 1), max(p.Limit.MaxConcurrency, 1)
	return p, nil
}

// A gateway is what the shards of one run share.
type gateway struct {
	*Platform
	listener *listener
	budget   *budget
	// noContent is set once Discord has refused the Message Content intent.
	noContent atomic.Bool

	mu   sync.Mutex
	down int // shards that are not connected
}

func (p *Platform) run(ctx context.Context, in inbox) error {
	g := &gateway{Platform: p, listener: newListener(p.api, p.log, in)}
	running, stop := context.WithCancel(ctx)
	var wg sync.WaitGroup
	wg.Go(func() { p.introduce(running, g.listener) })
	err := g.serve(running)
	stop()
	wg.Wait()
	p.api.session.Client.CloseIdleConnections()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// serve runs as many shards as Discord asks for, and starts over if the bot
// outgrows them.
func (g *gateway) serve(ctx context.Context) error {
	for shards := 0; ; {
		var p plan
		err := g.persist(ctx, "reaching Discord", func() (err error) {
			p, err = g.api.plan(ctx)
			return err
		})
		if err != nil {
			return err
		}
		if p.Shards == shards {
			return fmt.Errorf("%w than the %d that the API names", errShards, shards)
		}
		if g.budget == nil {
			g.budget = newBudget(g.Platform, p)
		}
		shards, g.down = p.Shards, p.Shards
		group, ctx := errgroup.WithContext(ctx)
		for id := range shards {
			s := &shard{gateway: g, id: id, count: shards, url: p.URL}
			group.Go(func() error { return s.run(ctx) })
		}
		if err := group.Wait(); !errors.Is(err, errShards) {
			return err
		}
	}
}

// countDown adds to the shards that are down, and tells the inbox.
func (g *gateway) countDown(n int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.down += n
	g.listener.in.SetConnected(g.down == 0)
}

package daily

import (
	"context"
	"sync"
	"time"
)

const (
	maxVisits  = 200              // at once, on each platform
	clockCheck = 30 * time.Second // timers do not notice the wall clock being set
	tidyEvery  = 6 * time.Hour
)

// Run posts the dailies of the given platforms until ctx ends, and returns
// when all deliveries have. It may be called once.
func (s *Service) Run(ctx context.Context, poster Poster, platforms ...string) {
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() { s.stock.run(ctx, platforms) })
	wg.Go(func() { s.tidy(ctx) })

	// Each platform has a queue of its own, so that one being down holds up no other.
	type queue struct {
		waiting []*entry
		active  int
	}
	queues := map[string]*queue{}
	for _, platform := range platforms {
		queues[platform] = &queue{}
		for range maxEdits {
			wg.Go(func() { s.edit(ctx, poster, platform) })
		}
	}
	finished := make(chan *queue, maxVisits*len(queues))
	timer := time.NewTimer(0)
	defer timer.Stop()
	for ctx.Err() == nil {
		due, next := s.agenda.take(s.now(), platforms)
		for _, e := range due {
			queues[e.platform].waiting = append(queues[e.platform].waiting, e)
		}
		for _, q := range queues {
			for ; len(q.waiting) > 0 && q.active < maxVisits; q.active++ {
				v := visit{Service: s, entry: q.waiting[0], poster: poster}
				q.waiting = q.waiting[1:]
				wg.Go(func() {
					v.run(ctx)
					finished <- q
				})
			}
		}
		if timer.Stop(); !next.IsZero() {
			timer.Reset(min(next.Sub(s.now()), clockCheck))
		}
		select {
		case <-ctx.Done():
		case <-timer.C:
		case <-s.agenda.changed:
		case q := <-finished:
			q.active--
		}
	}
}

func (s *Service) tidy(ctx context.Context) {
	for {
		s.guard.expire(s.now())
		if err := s.store.Prune(ctx, s.now()); err != nil && ctx.Err() == nil {
			s.log.Error("cannot delete old data", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(tidyEvery):
		}
	}
}

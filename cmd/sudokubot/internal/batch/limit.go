package batch

import (
	"context"
	"sync"
	"time"
)

// A limiter gives each puzzle of one worker its own time limit.
type limiter struct {
	current *lazyTimeout
}

func newLimiter(ctx context.Context, limit time.Duration) *limiter {
	return &limiter{&lazyTimeout{parent: ctx, limit: limit}}
}

// renew prepares for the next puzzle, and reports whether the last one used its
// context. If not, the same one serves again.
func (l *limiter) renew() (used bool) {
	old := l.current
	if old.cancel == nil {
		return false
	}
	old.cancel()
	l.current = &lazyTimeout{parent: old.parent, limit: old.limit}
	return true
}

// A lazyTimeout is a context whose time limit starts when it is first looked
// at. The solver does that after about a millisecond, which ordinary puzzles
// never reach, and a timer would cost a good part of their whole search.
type lazyTimeout struct {
	parent context.Context
	limit  time.Duration

	once    sync.Once
	started context.Context
	cancel  context.CancelFunc
}

func (c *lazyTimeout) start() context.Context {
	c.once.Do(func() { c.started, c.cancel = context.WithTimeout(c.parent, c.limit) })
	return c.started
}

func (c *lazyTimeout) Deadline() (time.Time, bool) { return c.start().Deadline() }
func (c *lazyTimeout) Done() <-chan struct{}       { return c.start().Done() }
func (c *lazyTimeout) Err() error                  { return c.start().Err() }
func (c *lazyTimeout) Value(key any) any           { return c.start().Value(key) }

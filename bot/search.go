package bot

import (
	"context"
	"time"

	"sudokubot/bot/internal/queue"
)

// Nobody can tell what a search will cost until it has run. So each one first
// gets a moment in the quick lane, which settles nearly all of them. The rest
// start again in the slow lane with the whole time limit; if that is taken,
// they first get a longer moment in the middle lane. Senders who already have
// an expensive search share one turn in the quick lane, and skip the middle
// one. Thus a cheap request never waits behind expensive ones.
const (
	quickTime  = 25 * time.Millisecond
	middleTime = 250 * time.Millisecond
	// extraPatience is how long an optional search waits for a lane.
	extraPatience = 400 * time.Millisecond
)

// Files are counted in bytes read, each of which takes a few more in memory.
const (
	bulkBytes = 3 << 20 // for each platform, so that one's outage holds up no other
	freeBytes = 4 << 10 // no more than a message's text, so not counted
)

type lanes struct {
	quick, middle, slow *queue.Lane[sender]
}

// newLanes leaves one core out of the slow lane, for everything else.
func newLanes(cores int) lanes {
	return lanes{
		quick:  queue.NewLane[sender](cores),
		middle: queue.NewLane[sender](max(1, cores/2)),
		slow:   queue.NewLane[sender](max(1, cores-1)),
	}
}

// A task searches until ctx ends, and reports whether more time would add
// nothing. It may be run again, and must then replace what it found.
type task func(ctx context.Context) (finished bool)

// A budget is the time limit that the searches for one reply share.
type budget struct {
	call        *call
	left, spent time.Duration
	middle      time.Duration // what the middle lane allows
}

func (c *call) budget() *budget {
	return &budget{call: c, left: c.bot.options.TimeLimit, middle: middleTime}
}

// need runs a task that the reply cannot do without.
func (b *budget) need(ctx context.Context, t task) {
	if !b.run(ctx, ctx, t) {
		b.call.in.metrics.timeouts.Inc()
	}
}

// extra runs a task whose result is dropped sooner than delay the reply. It
// may not run at all.
func (b *budget) extra(ctx context.Context, t task) {
	waiting, cancel := context.WithTimeout(ctx, extraPatience)
	defer cancel()
	b.run(ctx, waiting, t)
}

// glance runs a task that is not worth a noticeable delay.
func (b *budget) glance(ctx context.Context, t task) {
	b.left = min(b.left, middleTime)
	b.extra(ctx, t)
}

func (b *budget) run(ctx, waiting context.Context, t task) (finished bool) {
	if b.left <= 0 {
		return false
	}
	var took time.Duration
	defer func() { b.left, b.spent = b.left-took, b.spent+took }()
	// try reports whether there is no more to do.
	try := func(lane *queue.Lane[sender], as sender, limit time.Duration) bool {
		leave, err := lane.Enter(waiting, as, 1)
		if err != nil {
			return true
		}
		defer leave()
		ctx, cancel := context.WithTimeout(ctx, min(limit, b.left))
		defer cancel()
		start := time.Now()
		finished = t(ctx)
		took = time.Since(start)
		return finished || limit >= b.left
	}
	lanes, from := b.call.bot.lanes, b.call.from
	as, heavy := from, lanes.middle.Has(from) || lanes.slow.Has(from)
	if heavy {
		as = sender{}
	}
	if try(lanes.quick, as, quickTime) {
		return finished
	}
	b.call.turn.Leave() // the sender's later requests need not wait for this one
	if heavy || b.left > b.middle && lanes.slow.Free() || !try(lanes.middle, from, b.middle) {
		try(lanes.slow, from, b.left)
	}
	return finished
}

// holdBulk waits for room for files of that size, and keeps it until the
// replies are delivered. Only a request's first call counts.
func (c *call) holdBulk(ctx context.Context, size int64) (err error) {
	if c.leaveBulk == nil && size > freeBytes {
		c.turn.Leave()
		c.leaveBulk, err = c.in.bulk.Enter(ctx, c.place(), size)
	}
	return err
}

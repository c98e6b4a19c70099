package bot

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"sudokubot/bot/internal/daily"
	"sudokubot/bot/internal/locale"
	"sudokubot/bot/internal/queue"
)

// An Inbox is where one platform hands over what arrives. Its methods are safe
// for concurrent use while [Platform.Run] runs.
type Inbox struct {
	bot      *Bot
	platform Platform
	name     string
	log      *slog.Logger
	metrics  platformMetrics
	// work ends when the bot gives up on what it has accepted. It is kept here
	// because a request outlives the call that submitted it.
	work context.Context

	admission *admission
	turns     queue.Lines[sender]      // keeps each sender's requests in order
	bulk      *queue.Lane[daily.Place] // room for files; by chat, since a chat's 429 holds its files up
	answered  *answeredLog
	outbox    *outbox

	connected atomic.Bool
	ready     chan struct{} // closed at the first connection
	readyOnce sync.Once
	fault     atomic.Pointer[error] // why the platform stopped for good
	dropped   atomic.Int64

	mu       sync.RWMutex
	draining bool
	tasks    sync.WaitGroup
}

func (b *Bot) newInbox(work context.Context, p Platform) *Inbox {
	traits := p.Traits()
	if !b.options.Pacing {
		traits = Traits{Name: traits.Name}
	}
	in := &Inbox{
		bot:       b,
		platform:  p,
		name:      traits.Name,
		log:       b.log.With("platform", traits.Name),
		metrics:   b.metrics.of(traits.Name),
		work:      work,
		ready:     make(chan struct{}),
		admission: newAdmission(b.options.PerMinute),
		bulk:      queue.NewLane[daily.Place](bulkBytes),
		answered:  newAnsweredLog(),
	}
	in.outbox = &outbox{
		log:     in.log,
		metrics: in.metrics,
		pacer:   newPacer(traits),
		drawing: b.drawing,
		sending: semaphore.NewWeighted(sendsAtOnce),
		moved:   in.Moved,
	}
	return in
}

func (in *Inbox) run(ctx context.Context) error {
	err := in.platform.Run(ctx, in)
	in.SetConnected(false)
	if err == nil {
		return nil
	}
	in.fault.Store(&err)
	in.log.Error("platform stopped", "error", err)
	return fmt.Errorf("%s: %w", in.name, err)
}

// drain waits for what was accepted, and returns how many requests were given up.
func (in *Inbox) drain() int {
	in.mu.Lock()
	in.draining = true
	in.mu.Unlock()
	in.tasks.Wait()
	return int(in.dropped.Load())
}

// Languages returns the BCP 47 tags of the languages that the bot speaks. The
// first is the one for people whose own is not among them.
func (*Inbox) Languages() []string {
	var tags []string
	for _, p := range locale.All() {
		tags = append(tags, p.Language())
	}
	return tags
}

// Commands returns the commands to offer in the platform's menus, worded as for
// a person whose language has that BCP 47 tag, which may be any, or empty. The
// lists for all languages have the same shape and order.
func (in *Inbox) Commands(language string) []Command {
	return describe(locale.For(language), "", in.bot.commands)
}

// Submit takes a request and returns at once. Whether it is answered, refused
// or ignored is the bot's business from then on.
func (in *Inbox) Submit(req Request) {
	in.mu.RLock()
	defer in.mu.RUnlock()
	if in.draining {
		return
	}
	if serve := in.take(req); serve != nil {
		in.tasks.Go(serve)
	}
}

// SubmitAndWait is Submit for a platform that takes one request at a time. It
// returns when the replies have been delivered, and [Platform.Run] must not
// return before it does.
func (in *Inbox) SubmitAndWait(req Request) {
	if serve := in.take(req); serve != nil {
		serve()
	}
}

// take does the part of a request that must happen in order of arrival, and
// returns the rest, or nil if there is nothing to do.
func (in *Inbox) take(req Request) (serve func()) {
	c := &call{bot: in.bot, in: in, req: req, from: sender{in.name, string(req.From.ID)}}
	if req.From.ID == "" {
		c.from.id = "chat " + string(req.Chat.ID)
	}
	if in.contain(c.triage) {
		c.entry = &entry{name: pasteName, run: (*call).apologize}
	}
	if c.entry == nil {
		return nil
	}
	ruling := in.admission.admit(c.from, req.Chat.ID, c.entry.stores)
	switch ruling {
	case dropBusy:
		c.record(busy)
		return nil
	case dropSlow:
		c.record(limited)
		return nil
	case accept:
		c.turn = in.turns.Join(c.from)
	}
	return func() {
		defer in.admission.release(c.from, req.Chat.ID, ruling)
		if in.contain(func() { c.record(c.serve(in.work, ruling)) }) {
			c.record(panicked)
		}
	}
}

// contain runs f, and reports whether it panicked.
func (in *Inbox) contain(f func()) (panicked bool) {
	defer func() {
		if v := recover(); v != nil {
			panicked = true
			in.log.Error("panic while handling a request", "panic", v, "stack", string(debug.Stack()))
		}
	}()
	f()
	return false
}

// SetConnected says whether requests can arrive right now. The health check
// reports it, and daily puzzles wait for the first connection.
func (in *Inbox) SetConnected(up bool) {
	in.connected.Store(up)
	if up {
		in.readyOnce.Do(func() { close(in.ready) })
		in.metrics.connected.Set(1)
	} else {
		in.metrics.connected.Set(0)
	}
}

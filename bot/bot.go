package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"sudokubot/bot/internal/daily"
	"sudokubot/bot/internal/store"
)

const (
	// DefaultTimeLimit is the time limit when [Options] sets none.
	DefaultTimeLimit = 2 * time.Second
	// drainTime is how long accepted requests get to finish at shutdown.
	drainTime = 8 * time.Second
)

// Options configure a [Bot]. The zero value is a bot with no limits on who
// uses it or how fast, which keeps its state in memory.
type Options struct {
	// Database is the SQLite file. It is made if it does not exist.
	Database string
	// TimeLimit bounds the searches for one puzzle, or for one list of them.
	TimeLimit time.Duration
	// Pacing keeps to the platforms' send rates.
	Pacing bool
	// PerMinute is how many requests one person may make a minute; 0 is any number.
	PerMinute int
	// Allow lists, by platform name, the ids of the only chats and servers to
	// serve. A platform with none listed serves everyone.
	Allow map[string][]string
	// Log gets no tokens and no message text. If it is nil, nothing is logged.
	Log *slog.Logger
}

// A Bot answers requests from any number of platforms.
type Bot struct {
	options  Options
	log      *slog.Logger
	store    *store.Store
	daily    *daily.Service
	metrics  *metrics
	lanes    lanes
	drawing  *semaphore.Weighted
	commands []entry
	actions  []entry

	mu      sync.Mutex
	inboxes []*Inbox // those of the running platforms
}

// Open returns a bot that is ready to run. The caller must close it.
func Open(ctx context.Context, o Options) (*Bot, error) {
	o.TimeLimit = cmp.Or(o.TimeLimit, DefaultTimeLimit)
	db, err := store.Open(ctx, cmp.Or(o.Database, store.Memory))
	if err != nil {
		return nil, err
	}
	log := cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	dailies, err := daily.New(ctx, db, daily.Options{Log: log})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	cores := runtime.GOMAXPROCS(0)
	return &Bot{
		store:    db,
		options:  o,
		log:      log,
		daily:    dailies,
		metrics:  newMetrics(),
		lanes:    newLanes(cores),
		drawing:  semaphore.NewWeighted(int64(min(cores, 8))),
		commands: commandTable(),
		actions:  actionTable(),
	}, nil
}

// Close releases the database, once Run has returned.
func (b *Bot) Close() error { return b.store.Close() }

// Backup copies a database to a new file. It is safe while a bot is using the
// database, and never replaces a file.
func Backup(ctx context.Context, database, file string) error {
	return store.Backup(ctx, database, file)
}

func (b *Bot) running() []*Inbox {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.inboxes
}

// Run serves the platforms until ctx ends or all of them have stopped; one
// that fails does not stop the others. It then gives the requests that it has
// accepted up to 8 seconds. It returns an error only if every platform failed.
// A bot runs once.
func (b *Bot) Run(ctx context.Context, platforms ...Platform) error {
	// Accepted requests outlive ctx, by drainTime at most.
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var background sync.WaitGroup
	background.Go(func() {
		<-ctx.Done()
		select {
		case <-time.After(drainTime):
			abandon()
		case <-work.Done():
		}
	})

	inboxes := make([]*Inbox, len(platforms))
	poster := make(dailyPoster)
	for i, p := range platforms {
		inboxes[i] = b.newInbox(work, p)
		poster[inboxes[i].name] = inboxes[i]
	}
	b.mu.Lock()
	b.inboxes = inboxes
	b.mu.Unlock()

	var posting sync.WaitGroup
	posting.Go(func() { b.daily.Run(ctx, poster, slices.Collect(maps.Keys(poster))...) })
	faults := make([]error, len(inboxes))
	var running sync.WaitGroup
	for i, in := range inboxes {
		running.Go(func() { faults[i] = in.run(ctx) })
	}
	running.Wait()
	stop()

	dropped := 0
	for _, in := range inboxes {
		dropped += in.drain()
	}
	posting.Wait()
	abandon()
	background.Wait()
	b.log.Info("stopped", "dropped_requests", dropped)

	for _, err := range faults {
		if err == nil {
			return nil
		}
	}
	return fmt.Errorf("no platform is left: %w", cmp.Or(errors.Join(faults...), errors.New("none was given")))
}

package daily

import (
	"context"
	crand "crypto/rand"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"sudokubot/bot/internal/store"
	"sudokubot/solver"
	"sudokubot/solver/generate"
	"sudokubot/solver/logic"
)

const (
	restockDelay = 10 * time.Second // gathers the changes of a busy minute into one count
	restockRetry = 10 * time.Minute
)

// generateSecretly returns a puzzle that nobody can predict, with rows that
// cannot be guessed.
func generateSecretly(ctx context.Context, level logic.Level) (solver.Grid, error) {
	var seed [32]byte
	crand.Read(seed[:])
	return generateFrom(ctx, level, rand.New(rand.NewChaCha8(seed)))
}

func generateFrom(ctx context.Context, level logic.Level, rng *rand.Rand) (solver.Grid, error) {
	for {
		g, err := generate.Puzzle(ctx, level, rng)
		if err != nil {
			return g, err
		}
		if _, safe := chooseRows(ctx, g); safe {
			return g, nil
		}
	}
}

// A stock keeps a generated puzzle in the store for the next turn of every daily.
type stock struct {
	store    *store.Store
	generate func(context.Context, logic.Level) (solver.Grid, error)
	log      *slog.Logger
	changed  chan struct{}
	orders   chan order
}

// An order asks for a puzzle that a post is waiting for.
type order struct {
	level logic.Level
	done  chan<- error
}

func newStock(db *store.Store, generate func(context.Context, logic.Level) (solver.Grid, error), log *slog.Logger) *stock {
	return &stock{store: db, generate: generate, log: log, changed: make(chan struct{}, 1), orders: make(chan order)}
}

// check has the stock counted again soon.
func (s *stock) check() { signal(s.changed) }

// order adds one puzzle ahead of all planned work, and waits for it.
func (s *stock) order(ctx context.Context, level logic.Level) error {
	done := make(chan error, 1)
	select {
	case s.orders <- order{level, done}:
		return <-done
	case <-ctx.Done():
		return ctx.Err()
	}
}

// run is the one goroutine that generates.
func (s *stock) run(ctx context.Context, platforms []string) {
	due := time.After(0) // nil while no count is planned
	for {
		select {
		case <-ctx.Done():
			return
		case o := <-s.orders:
			o.done <- s.add(ctx, o.level)
		case <-s.changed:
			if due == nil {
				due = time.After(restockDelay)
			}
		case <-due:
			due = nil
			if err := s.refill(ctx, platforms); err != nil && ctx.Err() == nil {
				s.log.Error("cannot prepare daily puzzles", "error", err)
				due = time.After(restockRetry)
			}
		}
	}
}

func (s *stock) refill(ctx context.Context, platforms []string) error {
	levels, err := view(ctx, s.store, func(tx *store.Tx) ([]logic.Level, error) { return shortfall(tx, platforms) })
	if err != nil {
		return err
	}
	for len(levels) > 0 {
		select {
		case o := <-s.orders:
			o.done <- s.add(ctx, o.level)
		default:
			if err := s.add(ctx, levels[0]); err != nil {
				return err
			}
			levels = levels[1:]
		}
	}
	return nil
}

// shortfall lists the level of each puzzle that is lacking, soonest needed first.
func shortfall(tx *store.Tx, platforms []string) ([]logic.Level, error) {
	demands, err := tx.Demands()
	if err != nil {
		return nil, err
	}
	var lacking []logic.Level
	left := map[logic.Level]int{}
	for _, d := range demands {
		var schedule Schedule
		if !slices.Contains(platforms, d.Platform) || !schedule.setLevel(d.Level) {
			continue
		}
		level := schedule.levelOn(d.Date)
		if _, counted := left[level]; !counted {
			if left[level], err = tx.CountGenerated(level.String()); err != nil {
				return nil, err
			}
		}
		covered := min(left[level], d.Dailies)
		left[level] -= covered
		lacking = append(lacking, slices.Repeat([]logic.Level{level}, d.Dailies-covered)...)
	}
	return lacking, nil
}

func (s *stock) add(ctx context.Context, level logic.Level) error {
	g, err := s.generate(ctx, level)
	if err != nil {
		return fmt.Errorf("generating a puzzle: %w", err)
	}
	prepared, err := prepare(ctx, g)
	if err != nil {
		return fmt.Errorf("checking a generated puzzle: %w", err)
	}
	prepared.Level = level.String()
	return s.store.Update(ctx, func(tx *store.Tx) error { return tx.Enqueue(store.Generated, prepared) })
}

// signal wakes the reader of a channel with a buffer of one, without waiting.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

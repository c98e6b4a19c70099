package daily

import (
	"context"
	"time"

	"sudokubot/bot/internal/store"
)

// The lengths of the standings.
const (
	MaxFinishers = 20
	MaxLeaders   = 10
	LeaderDays   = 30
)

// Standings are the results of one daily.
type Standings struct {
	Puzzle    Puzzle     // the last that went out
	Finishers []Finisher // its first MaxFinishers
	Finished  int        // how many it has in all
	Leaders   []Leader   // over the last LeaderDays, most solved first
}

// A Leader is somebody's total over the last LeaderDays.
type Leader struct {
	store.Leader
	Streak int
}

// Top returns the standings of a place. It returns [ErrNoDaily], or
// [ErrNoPuzzle] if no puzzle has gone out lately.
func (s *Service) Top(ctx context.Context, place Place) (Standings, error) {
	return view(ctx, s.store, func(tx *store.Tx) (top Standings, err error) {
		d, err := tx.DailyAt(place)
		if err != nil {
			return top, missing(err, ErrNoDaily)
		}
		p, err := tx.LatestPuzzle(d)
		if err != nil {
			return top, missing(err, ErrNoPuzzle)
		}
		top.Puzzle = puzzleOf(p)
		if top.Finishers, top.Finished, err = tx.Finishers(p, MaxFinishers); err != nil {
			return top, err
		}
		today := store.DateOf(s.now().In(top.Puzzle.Due.Location()))
		leaders, err := tx.Leaders(d.ID, today-LeaderDays+1, MaxLeaders)
		if err != nil {
			return top, err
		}
		for _, l := range leaders {
			stats, err := s.stats(tx, l.Person, d.ID)
			if err != nil {
				return top, err
			}
			top.Leaders = append(top.Leaders, Leader{l, stats.Streak})
		}
		return top, nil
	})
}

// Stats are one person's record. A streak is a series of consecutive puzzles
// of one place, and lasts until a puzzle closes unsolved.
type Stats struct {
	Solved        int
	Streak        int // the longest that still lasts
	BestStreak    int
	Best, Average time.Duration
}

// Stats returns a person's record in one place, or [ErrNoDaily].
func (s *Service) Stats(ctx context.Context, place Place, who Person) (Stats, error) {
	return view(ctx, s.store, func(tx *store.Tx) (Stats, error) {
		d, err := tx.DailyAt(place)
		if err != nil {
			return Stats{}, missing(err, ErrNoDaily)
		}
		return s.stats(tx, who, d.ID)
	})
}

// AllStats returns a person's record over all places.
func (s *Service) AllStats(ctx context.Context, who Person) (Stats, error) {
	return view(ctx, s.store, func(tx *store.Tx) (Stats, error) { return s.stats(tx, who, 0) })
}

// stats covers one daily, or with an id of 0, all.
func (s *Service) stats(tx *store.Tx, who Person, daily int64) (Stats, error) {
	runs, err := tx.Runs(who, daily)
	if len(runs) == 0 {
		return Stats{}, err
	}
	stats := Stats{Best: runs[0].Best}
	var total time.Duration
	for i, run := range runs {
		length := run.Last - run.First + 1
		stats.Solved += length
		stats.BestStreak = max(stats.BestStreak, length)
		stats.Best = min(stats.Best, run.Best)
		total += run.Total
		if i+1 < len(runs) && runs[i+1].Daily == run.Daily {
			continue // only a daily's last run can still last
		}
		closed, err := lastClosed(tx, run.Daily, s.now())
		if err != nil {
			return Stats{}, err
		}
		if run.Last >= closed {
			stats.Streak = max(stats.Streak, length)
		}
	}
	stats.Average = total / time.Duration(stats.Solved)
	return stats, nil
}

// lastClosed returns the highest number among a daily's closed puzzles, or 0.
func lastClosed(tx *store.Tx, daily int64, now time.Time) (int, error) {
	d, err := tx.Daily(daily)
	if err != nil {
		return 0, err
	}
	open, err := tx.PuzzlesClosingAfter(daily, now)
	number := d.Number
	for _, p := range open {
		if p.Number == number {
			number--
		}
	}
	return number, err
}

// Forget deletes all that is kept about a person. That includes their wrong
// answers, so it also gives them fresh tries.
func (s *Service) Forget(ctx context.Context, who Person) error { return s.store.Forget(ctx, who) }

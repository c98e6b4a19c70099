package daily

import (
	"context"
	"errors"
	"slices"
	"time"

	"sudokubot/bot/internal/store"
	"sudokubot/solver"
)

// MaxTries is how many different answers one person may give to one puzzle.
const MaxTries = 5

// maxName is the length in characters at which a name is cut.
const maxName = 64

func cut(name string) string {
	if runes := []rune(name); len(runes) > maxName {
		return string(runes[:maxName])
	}
	return name
}

// ErrIncomplete refuses an answer that is neither 18 digits nor a grid with
// both rows filled in. It costs no try.
var ErrIncomplete = errors.New("the answer is incomplete")

// A Verdict is what became of an answer.
type Verdict string

// The verdicts.
const (
	Right         Verdict = "right"
	Wrong         Verdict = "wrong"
	OutOfTries    Verdict = "out-of-tries" // not looked at
	AlreadySolved Verdict = "already-solved"
	Late          Verdict = "late"
)

// A Result is the outcome of an answer.
type Result struct {
	Verdict Verdict
	Puzzle  Puzzle

	TriesLeft int  // for Wrong; 0 after the last try
	Correct   bool // for Late: whether it would have been right

	// For Right and AlreadySolved.
	Rank   int
	Took   time.Duration // to the message, from the post or in a race from the player's start
	Streak int
	Hints  int
}

// Answer marks what a person sent at the given time for the puzzle with the
// given token. Digits are the two rows, or a whole grid with 0 for a blank.
// Repeating a wrong answer costs no second try.
func (s *Service) Answer(ctx context.Context, token string, who Person, at time.Time, digits []uint8) (Result, error) {
	who.Name = cut(who.Name)
	var p store.Puzzle
	result, err := update(ctx, s.store, func(tx *store.Tx) (_ Result, err error) {
		if p, err = tx.Puzzle(token); err != nil {
			return Result{}, missing(err, ErrNoPuzzle)
		}
		if r, err := s.solved(tx, p, who, AlreadySolved); !errors.Is(err, store.ErrNotFound) {
			return r, err
		}
		correct, err := mark(p.Prepared, digits)
		if !at.Before(p.Closes) {
			return Result{Verdict: Late, Puzzle: puzzleOf(p), Correct: correct}, nil
		}
		if err != nil {
			return Result{}, err
		}
		if err := dropFirstRow(tx, p, who); err != nil {
			return Result{}, err
		}
		used, repeated, err := tx.WrongAnswers(p.ID, who, digits)
		switch {
		case err != nil:
			return Result{}, err
		case repeated:
			return Result{Verdict: Wrong, Puzzle: puzzleOf(p), TriesLeft: MaxTries - used}, nil
		case used >= MaxTries:
			return Result{Verdict: OutOfTries, Puzzle: puzzleOf(p)}, nil
		case !correct:
			return Result{Verdict: Wrong, Puzzle: puzzleOf(p), TriesLeft: MaxTries - used - 1}, tx.AddWrongAnswer(p.ID, who, digits)
		}
		// A right answer proves that a post arrived, whatever the platform reported.
		if !p.State.Out() {
			if err := markOut(tx, &p); err != nil {
				return Result{}, err
			}
		}
		if err := tx.AddSolve(p, who, at); err != nil {
			return Result{}, err
		}
		return s.solved(tx, p, who, Right)
	})
	if result.Verdict == Right {
		s.edits.ask(p)
	}
	return result, err
}

// solved describes a person's solve of p, or returns store.ErrNotFound.
func (s *Service) solved(tx *store.Tx, p store.Puzzle, who Person, verdict Verdict) (Result, error) {
	f, err := tx.Finisher(p, who)
	if err != nil {
		return Result{}, err
	}
	progress, err := tx.Progress(p.ID, who)
	if err != nil {
		return Result{}, err
	}
	board, err := tx.DailyGame(who, p.Token)
	if missing(err, nil) != nil {
		return Result{}, err
	}
	stats, err := s.stats(tx, who, p.Daily)
	return Result{Verdict: verdict, Puzzle: puzzleOf(p), Rank: f.Rank, Took: f.Took, Streak: stats.Streak, Hints: progress.Hints + board.Hints}, err
}

// mark reports whether digits answer b. Every digit of a grid counts, and two
// rows may come in either order.
func mark(b store.Prepared, digits []uint8) (bool, error) {
	rows, ok := rowsOf(b, digits)
	if !ok || slices.Contains(rows[:], 0) {
		return false, ErrIncomplete
	}
	if len(digits) == len(b.Solution) {
		for cell, d := range digits {
			if d != 0 && d != b.Solution[cell] {
				return false, nil
			}
		}
	}
	return closeness(b, rows) == len(rows), nil
}

// Resembles reports whether two rows or a grid are an attempt at p: most of the
// digits are right, where chance would give one in nine.
func (p Puzzle) Resembles(digits []uint8) bool {
	if len(digits) == len(p.Solution) {
		asked, solution := planesOf(solver.Grid(digits)), planesOf(p.Solution)
		filled := asked.filled()
		return 3*asked.same(&solution).and(filled).len() > 2*filled.len()
	}
	b := store.Prepared{Solution: p.Solution, Rows: p.Rows}
	rows, ok := rowsOf(b, digits)
	return ok && closeness(b, rows) >= nearlyRight
}

// rowsOf returns what an answer of either length says about b's two rows.
func rowsOf(b store.Prepared, digits []uint8) (rows [18]uint8, ok bool) {
	switch len(digits) {
	case len(rows):
		return [18]uint8(digits), true
	case len(solver.Grid{}):
		return rowDigits(solver.Grid(digits), b.Rows), true
	}
	return rows, false
}

// Puzzle returns the puzzle with the given token, open or not, or [ErrNoPuzzle].
func (s *Service) Puzzle(ctx context.Context, token string) (Puzzle, error) {
	return view(ctx, s.store, func(tx *store.Tx) (Puzzle, error) {
		p, err := tx.Puzzle(token)
		if err != nil {
			return Puzzle{}, missing(err, ErrNoPuzzle)
		}
		return puzzleOf(p), nil
	})
}

// PuzzleFor returns the puzzle that an answer, sent in place at the given time, is
// for. That is the one in the chat or server that the digits answer or nearly
// answer, even if it closed up to two days before; or else the newest that was
// open, in the place itself for choice. Digits may be nil. If there is no such
// puzzle it returns [ErrNoPuzzle].
func (s *Service) PuzzleFor(ctx context.Context, place Place, at time.Time, digits []uint8) (Puzzle, error) {
	return view(ctx, s.store, func(tx *store.Tx) (Puzzle, error) {
		dailies, err := tx.DailiesAround(place)
		if err != nil {
			return Puzzle{}, err
		}
		var best store.Puzzle
		bestFit := 0
		for _, d := range dailies {
			recent, err := tx.PuzzlesClosingAfter(d.ID, at.Add(-2*day))
			if err != nil {
				return Puzzle{}, err
			}
			for _, p := range recent {
				if f := fit(p, place, at, digits); f > bestFit || f == bestFit && p.ID > best.ID {
					best, bestFit = p, f
				}
			}
		}
		if bestFit == 0 {
			return Puzzle{}, ErrNoPuzzle
		}
		return puzzleOf(best), nil
	})
}

// fit says how likely it is that an answer is for p: 0 for not at all.
func fit(p store.Puzzle, place Place, at time.Time, digits []uint8) int {
	// Telegram times its messages in whole seconds.
	open := p.State.Out() && !at.Before(p.Opened.Truncate(time.Second)) && at.Before(p.Closes)
	if rows, ok := rowsOf(p.Prepared, digits); ok {
		if n := closeness(p.Prepared, rows); n >= nearlyRight {
			if open {
				return 2*n + 1
			}
			return 2 * n
		}
	}
	switch {
	case !open:
		return 0
	case p.Place.Chat == place.Chat && p.Place.Topic == place.Topic:
		return 2
	}
	return 1
}

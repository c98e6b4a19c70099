package daily

import (
	"context"
	"errors"
	"slices"

	"sudokubot/bot/internal/store"
	"sudokubot/solver"
)

// ErrNotARow refuses half an answer that can be neither of the two rows. It
// costs no try, and tells nothing that the givens do not.
var ErrNotARow = errors.New("the digits fit neither row")

// Open must come before a person is shown a puzzle's grid. In a race, the first
// call starts their clock.
func (s *Service) Open(ctx context.Context, p Puzzle, who Person) error {
	if !p.Race {
		return nil
	}
	return s.changeProgress(ctx, p.Token, who, func(progress *store.Progress) {
		if progress.Started.IsZero() {
			progress.Started = s.now()
		}
	})
}

// CountHint records that a person was given a hint for the puzzle with the given
// token, other than on their board, which keeps its own count. One that follows
// their solve does not count.
func (s *Service) CountHint(ctx context.Context, token string, who Person) error {
	return s.changeProgress(ctx, token, who, func(progress *store.Progress) { progress.Hints++ })
}

// AddRow takes one of an answer's two rows. If the person has sent the other, it
// returns the two, for [Service.Answer]. Otherwise it keeps this one and returns nil.
func (s *Service) AddRow(ctx context.Context, p Puzzle, who Person, row []uint8) (both []uint8, err error) {
	if !p.fits(0, row) && !p.fits(1, row) {
		return nil, ErrNotARow
	}
	both = slices.Concat(row, row) // for a finisher, whose answer is not looked at
	err = s.changeProgress(ctx, p.Token, who, func(progress *store.Progress) {
		if both = slices.Concat(progress.FirstRow, row); !p.fitsBoth(both) || slices.Equal(progress.FirstRow, row) {
			both, progress.FirstRow = nil, row
		}
	})
	return both, err
}

// Confirms reports whether digits are one of the two rows, or both, without a mistake.
func (p Puzzle) Confirms(digits []uint8) bool {
	answer := p.Answer()
	for row := range slices.Chunk(digits, 9) {
		if !slices.Equal(row, answer[:9]) && !slices.Equal(row, answer[9:]) {
			return false
		}
	}
	return len(digits) == 9 || p.fitsBoth(digits)
}

// fitsBoth reports whether digits could be the two rows, in either order, going
// by the givens alone: each row keeps its own, and has every digit once.
func (p Puzzle) fitsBoth(digits []uint8) bool {
	if len(digits) != 18 {
		return false
	}
	a, b := digits[:9], digits[9:]
	return p.fits(0, a) && p.fits(1, b) || p.fits(0, b) && p.fits(1, a)
}

func (p Puzzle) fits(which int, row []uint8) bool {
	givens := p.Grid[9*p.Rows[which]:]
	var seen solver.Digits
	for i, d := range row {
		if givens[i] != 0 && givens[i] != d {
			return false
		}
		seen = seen.With(d)
	}
	return seen == solver.AllDigits
}

// changeProgress stores what edit makes of somebody's progress, unless the person has solved the puzzle.
func (s *Service) changeProgress(ctx context.Context, token string, who Person, edit func(*store.Progress)) error {
	return s.store.Update(ctx, func(tx *store.Tx) error {
		p, err := tx.Puzzle(token)
		if err != nil {
			return missing(err, ErrNoPuzzle)
		}
		if _, err := tx.Finisher(p, who); !errors.Is(err, store.ErrNotFound) {
			return err
		}
		progress, err := tx.Progress(p.ID, who)
		if err != nil {
			return err
		}
		edit(&progress)
		return tx.SaveProgress(p.ID, who, progress)
	})
}

func dropFirstRow(tx *store.Tx, p store.Puzzle, who Person) error {
	progress, err := tx.Progress(p.ID, who)
	if err != nil || progress.FirstRow == nil {
		return err
	}
	progress.FirstRow = nil
	return tx.SaveProgress(p.ID, who, progress)
}

// Forget deletes all that is kept about a person. Only their tries at an open
// puzzle and their start in a race remain, under a hash, until it closes.
func (s *Service) Forget(ctx context.Context, who Person) error {
	open, err := update(ctx, s.store, func(tx *store.Tx) ([]store.Puzzle, error) {
		open, err := tx.OpenPuzzlesOf(who, s.now())
		for _, p := range open {
			if err := tx.Anonymize(p.ID, who); err != nil {
				return nil, err
			}
		}
		return open, err
	})
	if err != nil {
		return err
	}
	defer s.edits.ask(open...)
	return s.store.Forget(ctx, who)
}

// Remember replaces the link of that kind that a person opened last. A link
// grants nothing: whether somebody is an admin is for the caller to check.
func (s *Service) Remember(ctx context.Context, who Person, kind store.LinkKind, token string) error {
	return s.store.Update(ctx, func(tx *store.Tx) error {
		return tx.SaveLink(who, store.Link{Kind: kind, Token: token, Opened: s.now()})
	})
}

// LastLink returns the link of that kind that a person opened last, or [store.ErrNotFound].
func (s *Service) LastLink(ctx context.Context, who Person, kind store.LinkKind) (store.Link, error) {
	return view(ctx, s.store, func(tx *store.Tx) (store.Link, error) { return tx.Link(who, kind) })
}

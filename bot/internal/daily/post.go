package daily

import (
	"context"
	"errors"
	"time"

	"sudokubot/bot/internal/store"
	"sudokubot/solver/logic"
)

// An outOfStock error undoes a turn's transaction until its puzzle has been generated.
type outOfStock struct{ level logic.Level }

func (e outOfStock) Error() string { return "no " + e.level.String() + " puzzle is ready" }

// post sends the puzzle of a turn that was due at start, if there is one.
// Turns due since then wait for the next visit, which sends their closing first.
func (v *visit) post(ctx context.Context, start time.Time) error {
	var p *store.Puzzle
	var withdrawn string
	post, err := update(ctx, v.store, func(tx *store.Tx) (_ Post, err error) {
		d, err := tx.Daily(v.daily)
		if err != nil {
			return Post{}, missing(err, nil)
		}
		t := turnTaker{tx: tx, daily: d, now: v.now()}
		p, err = t.prepare(start)
		if withdrawn = t.withdrawn; p == nil {
			return Post{}, err
		}
		settings, err := tx.Settings(d.Place.Platform, d.Place.Chat)
		return Post{Puzzle: puzzleOf(*p), Languages: languages(d, settings), Pin: settings.Pin, Key: "puzzle" + p.Token}, err
	})
	if lacking, ok := errors.AsType[outOfStock](err); ok {
		if err := v.stock.order(ctx, lacking.level); err != nil {
			return err
		}
		return v.post(ctx, start)
	}
	if err != nil {
		return err
	}
	v.guard.drop(withdrawn)
	v.stock.check()
	if p == nil {
		return nil
	}
	v.guard.put(*p)
	failure, err := v.send(ctx, "post", *p, func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, p.Closes.Sub(v.now()))
		defer cancel()
		return v.poster.PostPuzzle(ctx, post)
	})
	if err != nil {
		return err
	}
	now := v.now()
	return v.save(ctx, func(tx *store.Tx) error { return settle(tx, *p, failure, now) })
}

// settle records how an attempt to post ended.
func settle(tx *store.Tx, sent store.Puzzle, failure Failure, now time.Time) error {
	p, err := tx.Puzzle(sent.Token)
	switch {
	case err != nil || p.State.Out(): // an answer has shown that it arrived
		return err
	case failure == "":
		p.Opened = now
		return markOut(tx, &p)
	case failure.final():
		p.State = store.Held
		if err := tx.SavePuzzle(&p); err != nil {
			return err
		}
	}
	return fail(tx, sent, failure, now)
}

// markOut records that p has reached its chat, which uses up its number and its date.
func markOut(tx *store.Tx, p *store.Puzzle) error {
	d, err := tx.Daily(p.Daily)
	if err != nil {
		return err
	}
	p.State, d.Number, d.Last = store.Posted, p.Number, p.Turn
	if d.Failure != store.FailureGone {
		d.Failure, d.FailedAt = "", time.Time{}
	}
	if err := tx.SavePuzzle(p); err != nil {
		return err
	}
	return saveAfterLast(tx, d) // it may have been rescheduled during the send
}

// saveAfterLast stores d, with its next turn put off if its last has used up that date.
func saveAfterLast(tx *store.Tx, d store.Daily) error {
	schedule, err := scheduleOf(d)
	if err != nil {
		return err
	}
	if spent := schedule.spent(d.Last); d.On() && d.Next.Date <= spent {
		d.Next = schedule.turnOn(spent + 1)
	}
	return tx.SaveDaily(&d)
}

func lastChanceOf(p store.Puzzle) time.Time {
	return lastChance(p.Turn, p.Closes, puzzleOf(p).Closes.Location())
}

// A turnTaker brings one daily up to date within a transaction.
type turnTaker struct {
	tx    *store.Tx
	daily store.Daily
	now   time.Time

	unsent    *store.Puzzle
	withdrawn string // the token of a puzzle that will never go out
}

// prepare returns the puzzle to send, with the attempt recorded, or nil.
func (t *turnTaker) prepare(dueBy time.Time) (_ *store.Puzzle, err error) {
	if t.unsent, err = unsent(t.tx, t.daily.ID); err != nil {
		return nil, err
	}
	before := t.daily
	if t.daily.On() && !t.daily.Next.Due.After(dueBy) {
		if err := t.begin(); err != nil {
			return nil, err
		}
	}
	if err := t.expire(); err != nil {
		return nil, err
	}
	if t.daily != before {
		if err := t.tx.SaveDaily(&t.daily); err != nil {
			return nil, err
		}
	}
	if t.unsent == nil || t.unsent.State != store.Pending {
		return nil, nil
	}
	t.unsent.Opened = t.now
	t.unsent.Sends++
	if err := t.tx.SavePuzzle(t.unsent); err != nil {
		return nil, err
	}
	return t.unsent, nil
}

// expire gives up on a puzzle that is too late to send. An attempt may have
// arrived, so it stays guarded and takes answers until the time that it stated.
func (t *turnTaker) expire() error {
	p := t.unsent
	if p == nil || t.now.Before(lastChanceOf(*p)) {
		return nil
	}
	if p.State == store.Pending && t.daily.Failure == "" {
		t.daily.Failure, t.daily.FailedAt = string(FailedMissed), p.Due
	}
	if !t.now.Before(p.Closes) {
		return t.withdraw()
	}
	p.State = store.Held
	return t.tx.SavePuzzle(p)
}

// begin starts the latest turn that is due, passing over any backlog.
func (t *turnTaker) begin() error {
	d := &t.daily
	schedule, err := scheduleOf(*d)
	if err != nil {
		return err
	}
	turn := schedule.latestTurn(t.now, d.Next)
	d.Next = schedule.turnOn(turn.Date + 1)
	if !t.now.Before(lastChance(turn, d.Next.Due, schedule.Zone)) {
		if d.Failure != string(FailedUnreachable) {
			d.Failure, d.FailedAt = string(FailedMissed), turn.Due
		}
		return nil
	}
	// A date keeps its puzzle, since an attempt that seemed to fail may have arrived.
	if t.unsent != nil && t.unsent.Date != turn.Date {
		if err := t.withdraw(); err != nil {
			return err
		}
	}
	if t.unsent == nil {
		if err := t.draw(schedule.levelOn(turn.Date)); err != nil {
			return err
		}
	}
	p := t.unsent
	p.State, p.Turn, p.Zone, p.Closes = store.Pending, turn, d.Zone, d.Next.Due
	return nil
}

// draw takes an admin's puzzle, or else a generated one.
func (t *turnTaker) draw(level logic.Level) error {
	d := t.daily
	board, err := t.tx.TakeOwn(d.ID)
	own := err == nil
	if errors.Is(err, store.ErrNotFound) {
		board, err = t.tx.TakeGenerated(level.String())
	}
	if err != nil {
		return missing(err, outOfStock{level})
	}
	t.unsent = &store.Puzzle{
		Token: newToken(), Daily: d.ID, Number: d.Number + 1, Board: board, Own: own,
		Place: d.Place, DailyToken: d.Token,
	}
	return nil
}

func (t *turnTaker) withdraw() error {
	p := *t.unsent
	t.unsent, t.withdrawn = nil, p.Token
	return t.tx.Withdraw(p)
}

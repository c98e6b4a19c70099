package daily

import (
	"errors"
	"time"

	"sudokubot/bot/internal/store"
	"sudokubot/solver/logic"
)

// An outOfStock error undoes a turn's transaction until its puzzle has been generated.
type outOfStock struct{ level logic.Level }

func (e outOfStock) Error() string { return "no " + e.level.String() + " puzzle is ready" }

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
	prepared, err := t.tx.TakeOwn(d.ID)
	own := err == nil
	if errors.Is(err, store.ErrNotFound) {
		prepared, err = t.tx.TakeGenerated(level.String())
	}
	if err != nil {
		return missing(err, outOfStock{level})
	}
	settings, err := t.tx.Settings(d.Place.Platform, d.Place.Chat)
	t.unsent = &store.Puzzle{
		Token: newToken(), Daily: d.ID, Number: d.Number + 1, Prepared: prepared, Own: own, Race: settings.Race,
		Place: d.Place, DailyToken: d.Token,
	}
	return err
}

func (t *turnTaker) withdraw() error {
	p := *t.unsent
	t.unsent, t.withdrawn = nil, p.Token
	return t.tx.Withdraw(p)
}

// unsent returns the one puzzle of a daily that has yet to go out, or nil.
func unsent(tx *store.Tx, daily int64) (*store.Puzzle, error) {
	live, err := tx.LivePuzzles(daily)
	for _, p := range live {
		if !p.State.Out() {
			return &p, nil
		}
	}
	return nil, err
}

package daily

import (
	"fmt"
	"strings"
	"time"

	"sudokubot/bot/internal/daily/zone"
	"sudokubot/bot/internal/store"
	"sudokubot/solver/logic"
)

const (
	day = 24 * time.Hour

	lateGrace    = 3 * time.Hour    // a post may be this late even if its date has ended
	shortestOpen = time.Hour        // a late post must leave this long to solve it
	shortestTurn = 30 * time.Minute // a post asked for just before the next is tried this long
)

const ramp = "ramp"

// A Schedule says when a daily is posted and how hard it is.
type Schedule struct {
	Hour, Minute int
	Zone         *time.Location
	Ramp         bool        // easy on Monday, rising to expert at the weekend
	Level        logic.Level // used unless Ramp is set
}

// LevelName returns "ramp" or the name of the level.
func (s Schedule) LevelName() string {
	if s.Ramp {
		return ramp
	}
	return s.Level.String()
}

// setLevel is the inverse of LevelName. It reports whether name is a level.
func (s *Schedule) setLevel(name string) bool {
	if strings.EqualFold(name, ramp) {
		s.Ramp = true
		return true
	}
	level, err := logic.ParseLevel(strings.ToLower(name))
	if err == nil {
		s.Ramp, s.Level = false, level
	}
	return err == nil
}

func scheduleOf(d store.Daily) (Schedule, error) {
	loc, err := zone.Load(d.Zone)
	if err != nil {
		return Schedule{}, err
	}
	s := Schedule{Hour: d.Minute / 60, Minute: d.Minute % 60, Zone: loc}
	if !s.setLevel(d.Level) {
		return Schedule{}, fmt.Errorf("unknown level %q", d.Level)
	}
	return s, nil
}

func (s Schedule) levelOn(date store.Date) logic.Level {
	if !s.Ramp {
		return s.Level
	}
	switch date.Time().Weekday() {
	case time.Monday:
		return logic.Easy
	case time.Tuesday, time.Wednesday:
		return logic.Medium
	case time.Thursday, time.Friday:
		return logic.Hard
	default:
		return logic.Expert
	}
}

func (s Schedule) dateAt(t time.Time) store.Date { return store.DateOf(t.In(s.Zone)) }

func (s Schedule) turnOn(date store.Date) store.Turn {
	return store.Turn{Date: date, Due: localTime(date, s.Hour, s.Minute, s.Zone)}
}

// spent returns the last date used up by a turn, perhaps one taken in another
// zone: its own date, or the date that this zone had at the time.
func (s Schedule) spent(t store.Turn) store.Date {
	if t.Date == 0 {
		return 0
	}
	return max(t.Date, s.dateAt(t.Due))
}

// turnAfter returns the first turn later than now on a date later than spent.
func (s Schedule) turnAfter(now time.Time, spent store.Date) store.Turn {
	for date := max(s.dateAt(now), spent+1); ; date++ {
		if turn := s.turnOn(date); turn.Due.After(now) {
			return turn
		}
	}
}

// latestTurn returns the last turn that has fallen due, given one that has.
func (s Schedule) latestTurn(now time.Time, due store.Turn) store.Turn {
	for date := s.dateAt(now); date > due.Date; date-- {
		if turn := s.turnOn(date); !turn.Due.After(now) {
			return turn
		}
	}
	return due
}

// lastChance returns the time from which a turn counts as missed.
func lastChance(turn store.Turn, closes time.Time, loc *time.Location) time.Time {
	end := later(localTime(turn.Date+1, 0, 0, loc), turn.Due.Add(lateGrace))
	end = earlier(end, closes.Add(-shortestOpen))
	return later(end, earlier(turn.Due.Add(shortestTurn), closes))
}

// localTime settles what time.Date leaves open. A time that occurs twice means
// the first. One that is skipped moves on by the length of the gap, so that
// 02:30 becomes 03:30, or back if that keeps it on its date.
func localTime(date store.Date, hour, minute int, loc *time.Location) time.Time {
	wall := date.Time().Add(time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute)
	offset := func(t time.Time) time.Duration {
		_, seconds := t.In(loc).Zone()
		return time.Duration(seconds) * time.Second
	}
	before, after := offset(wall.Add(-day)), offset(wall.Add(day))
	byOld, byNew := wall.Add(-before).In(loc), wall.Add(-after).In(loc)
	if offset(byOld) != before && (offset(byNew) == after || store.DateOf(byOld) != date) {
		return byNew
	}
	return byOld
}

// earlier returns the earlier of two times, taking the zero time for never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

package bot

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"sudokubot/bot/internal/daily"
	"sudokubot/bot/internal/locale"
)

// dailyError turns the errors that a person can act on into refusals.
func (c *call) dailyError(err error) error {
	with := locale.Fill{"Daily": c.command("daily")}
	switch {
	case errors.Is(err, daily.ErrNoDaily):
		return refusal(c.say.p.Fill("daily-none", with))
	case errors.Is(err, daily.ErrNoPuzzle):
		return refusal(c.say.p.Fill("daily-no-puzzle", with))
	case errors.Is(err, daily.ErrAlreadyPosted):
		return refusal(c.say.p.Fill("daily-already-posted", with))
	}
	return err
}

// daily answers the bare command with the status, and anything else with the usage.
func (c *call) daily(ctx context.Context) error {
	if c.args == "" {
		return c.dailyStatus(ctx)
	}
	return c.refuse(c.say.p.Fill("daily-usage", locale.Fill{"Daily": c.command("daily")}))
}

func (c *call) dailyOn(ctx context.Context) error {
	p := c.say.p
	if c.req.CannotPost {
		return c.refuse(p.Text("daily-cannot-post"))
	}
	schedule, err := daily.ParseSchedule(c.args)
	if wrong, ok := errors.AsType[*daily.ParseError](err); ok {
		lines := []string{p.Fill("daily-wrong-"+string(wrong.Part), locale.Fill{"Levels": p.Or(dailyLevels())})}
		if len(wrong.Suggestions) > 0 {
			lines = append(lines, p.Fill("daily-suggestions", locale.Fill{"Zones": p.Or(wrong.Suggestions)}))
		}
		return c.refuse(append(lines, p.Fill("daily-example", locale.Fill{"Daily": c.command("daily")}))...)
	}
	if err != nil {
		return err
	}
	status, err := c.bot.daily.On(ctx, c.place(), schedule, locale.For(c.req.Languages...).Language())
	if err != nil {
		return err
	}
	return c.reply(c.describeDaily(status))
}

func dailyLevels() []string { return append([]string{"ramp"}, levelNames()...) }

func (c *call) dailyOff(ctx context.Context) error {
	if _, err := c.bot.daily.Off(ctx, c.place()); err != nil {
		return c.dailyError(err)
	}
	return c.reply(textReply(c.say.p.Text("daily-switched-off")))
}

func (c *call) dailyNow(ctx context.Context) error {
	if err := c.bot.daily.Now(ctx, c.place()); err != nil {
		return c.dailyError(err)
	}
	return c.refuse(c.say.p.Text("daily-now"))
}

func (c *call) dailyStatus(ctx context.Context) error {
	status, err := c.bot.daily.Status(ctx, c.place())
	if err != nil {
		return c.dailyError(err)
	}
	r := c.describeDaily(status)
	if status.Failure != "" {
		r.line(plain(c.say.p.Fill("daily-failure", locale.Fill{
			"When": c.say.when(status.FailedAt),
			"Why":  c.say.p.Text("failure-" + string(status.Failure)),
		})))
	}
	return c.reply(r)
}

func (c *call) describeDaily(s daily.Status) Reply {
	p := c.say.p
	with := locale.Fill{
		"Time":  fmt.Sprintf("%02d:%02d", s.Schedule.Hour, s.Schedule.Minute),
		"Zone":  s.Schedule.Zone.String(),
		"Level": p.Text("level-" + s.Schedule.LevelName()),
	}
	var r Reply
	if s.On {
		r.line(bold(p.Text("daily-on")))
		r.line(plain(p.Fill("daily-schedule", with)))
		r.line(plain(p.Fill("daily-next", locale.Fill{"When": c.say.when(s.Next)})))
	} else {
		r.line(bold(p.Text("daily-off")))
		r.line(plain(p.Fill("daily-was", with)))
	}
	if s.Queued > 0 {
		r.line(plain(p.Plural("daily-queued", s.Queued, nil)))
	}
	return r
}

// when words a moment in its own zone.
func (w Wording) when(t time.Time) string {
	return w.p.Fill("when", locale.Fill{
		"Weekday": w.p.Text("weekday-" + strings.ToLower(t.Weekday().String())),
		"Date":    t.Format(time.DateOnly),
		"Time":    t.Format("15:04"),
		"Zone":    t.Location().String(),
	})
}

// elapsed words how long a solve took, in its two largest units.
func (w Wording) elapsed(d time.Duration) string {
	large, small, key := int(d/time.Hour), int(d/time.Minute)%60, "hours-minutes"
	if large == 0 {
		large, small, key = small, int(d/time.Second)%60, "minutes-seconds"
	}
	return w.p.Fill(key, locale.Fill{"Large": strconv.Itoa(large), "Small": strconv.Itoa(small)})
}

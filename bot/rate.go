package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"sudokubot/bot/internal/lesson"
	"sudokubot/bot/internal/locale"
	"sudokubot/solver"
	"sudokubot/solver/logic"
)

var ratingColumn = &column{text: func(ctx context.Context, w Wording, g solver.Grid) (string, bool) {
	rating, err := logic.Rate(ctx, g)
	if err != nil || rating.TimedOut {
		return "", errors.Is(err, logic.ErrNotUnique)
	}
	headline, _ := w.rating(rating, 0)
	return headline, true
}}

func (c *call) rate(ctx context.Context) error {
	return c.eachPuzzle(ctx, (*call).rateGrid, ratingColumn)
}

func (c *call) rateGrid(ctx context.Context, g solver.Grid) error {
	if len(g.Clashes()) > 0 {
		return c.clash(g, "no-solution")
	}
	var rating logic.Rating
	err := context.DeadlineExceeded
	c.budget().need(ctx, func(ctx context.Context) bool {
		rating, err = logic.Rate(ctx, g)
		return !timedOut(err) && !rating.TimedOut
	})
	p, limit := c.say.p, c.bot.options.TimeLimit
	var headline, detail string
	switch unrated := p.Fill("rate-not-unique", locale.Fill{"Count": c.command("count")}); {
	case errors.Is(err, solver.ErrNoSolution):
		headline, detail = p.Text("no-solution"), unrated
	case errors.Is(err, logic.ErrNotUnique):
		headline, detail = p.Text("count-several"), unrated
	case err != nil:
		return c.outOfTime()
	default:
		headline, detail = c.say.rating(rating, limit)
	}
	r := Reply{Buttons: []Button{c.say.playButton(g)}}
	r.line(bold(headline))
	r.line(plain(detail))
	if err == nil && rating.Hardest != 0 {
		r.Buttons = append(r.Buttons, c.hintButton("button-hint", hint{grid: g, stage: whereStage}))
	}
	return c.reply(r)
}

// Rating words a rating that was made under the time limit.
func (w Wording) Rating(r logic.Rating, limit time.Duration) string {
	return w.sentences(w.rating(r, limit))
}

func (w Wording) rating(r logic.Rating, limit time.Duration) (headline, detail string) {
	with := locale.Fill{
		"Rating": fmt.Sprintf("%d.%d", r.Tenths/10, r.Tenths%10),
		"Level":  w.level(r.Level()),
		"Limit":  w.duration(limit),
	}
	if r.Hardest == 0 && r.TimedOut {
		return w.p.Text("rating-none"), w.p.Fill("out-of-time", with)
	}
	if r.Hardest == 0 {
		return w.p.Text("rating-none"), w.p.Text("rating-finished")
	}
	with["Technique"] = lesson.Name(w.p, r.Hardest)
	switch {
	case r.TimedOut:
		return w.p.Fill("rating-at-least", with), w.p.Fill("rating-at-least-why", with)
	case r.AtLeast:
		return w.p.Fill("rating-or-more", with), w.p.Fill("rating-or-more-why", with)
	}
	return w.p.Fill("rating", with), w.p.Fill("rating-why", with)
}

func (w Wording) level(l logic.Level) string { return w.p.Text("level-" + l.String()) }

package bot

import (
	"context"
	"slices"

	"sudokubot/bot/internal/attempt"
	"sudokubot/bot/internal/daily"
	"sudokubot/bot/internal/locale"
	"sudokubot/solver"
)

// This file keeps the bot from spoiling an open daily puzzle. Every grid that
// a request brings, by whatever route, meets openDaily before it meets a
// solver, and all that may be said about a copy is said here.

// openDaily returns the open daily puzzle that any of the grids is a copy of.
func (c *call) openDaily(grids ...solver.Grid) (daily.Puzzle, bool) {
	for _, g := range grids {
		if open, ok := c.bot.daily.Guarded(c.place(), g); ok {
			return open, true
		}
	}
	return daily.Puzzle{}, false
}

// guarded lets answer have g, unless g is a copy of an open daily.
func (c *call) guarded(ctx context.Context, answer gridHandler, g solver.Grid) error {
	if open, ok := c.openDaily(g); ok {
		return c.withhold(open, c.say.Fill("guard", locale.Fill{"Closes": c.say.When(open.Closes)}))
	}
	return answer(c, ctx, g)
}

// withhold replies with text alone, and offers the way to answer to those whom
// the puzzle was set for.
func (c *call) withhold(open daily.Puzzle, text string) error {
	if open.SetFor(c.place()) {
		return c.tellWith(answerButton(c.say, open), text)
	}
	return c.tell(text)
}

// checkAtDaily says whether there is a mistake, and not where.
func (c *call) checkAtDaily(open daily.Puzzle, g solver.Grid) error {
	key := "guard-no-mistake"
	if mistaken(open, g) {
		key = "guard-mistake"
	}
	return c.withhold(open, c.say.Text(key))
}

func mistaken(open daily.Puzzle, g solver.Grid) bool {
	for cell, d := range g {
		if d != 0 && d != open.Solution[cell] {
			return true
		}
	}
	return false
}

// hintAtDaily says where to look and which technique, for the next step alone.
func (c *call) hintAtDaily(ctx context.Context, open daily.Puzzle, h hint) error {
	switch {
	case mistaken(open, h.grid):
		return c.checkAtDaily(open, h.grid)
	case h.stage == wholeStage || h.index > 0:
		return c.withhold(open, c.say.Text("guard-hint"))
	}
	return c.giveHint(ctx, h, techniqueStage)
}

// answersInTheOpen reports whether a message that others can read holds an
// answer, right or nearly so, to the daily of its chat or server.
func (c *call) answersInTheOpen() bool {
	if digits, ok := c.rows(); ok {
		if _, leaked := c.bot.daily.Leaked(c.place(), [attempt.RowDigits]uint8(digits)); leaked {
			return true
		}
	}
	for _, item := range c.items {
		if open, ok := c.openDaily(item.Grid); ok && open.SetFor(c.place()) && fillsRows(open, item.Grid) {
			return true
		}
	}
	return false
}

func fillsRows(p daily.Puzzle, g solver.Grid) bool {
	return !slices.ContainsFunc(p.Rows[:], func(row solver.House) bool {
		return slices.Contains(g[row.Cells()[0]:][:9], 0)
	})
}

// hush deals with an answer posted in the open: it is neither echoed nor scored.
func (c *call) hush(ctx context.Context) error {
	return c.pointToPrivate(ctx, func() string {
		if c.deleteMessage(ctx) {
			return "hush-deleted"
		}
		return "hush"
	})
}

// deleteMessage removes the request's message, if the bot may.
func (c *call) deleteMessage(ctx context.Context) bool {
	err := briefly(ctx, c.req.Origin.Delete)
	if err != nil {
		c.in.log.Debug("message not deleted", "chat", c.req.Chat.ID, "error", err)
	}
	return err == nil
}

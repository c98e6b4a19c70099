package bot

import (
	"context"
	"errors"
	"time"

	"sudokubot/bot/internal/attempt"
	"sudokubot/bot/internal/daily"
	"sudokubot/solver"
)

// A private message says nothing of the chat that it is about. This file works
// that out from the links that its sender has opened.

// lastLink returns the link of that kind that the sender of a private message
// opened last.
func (c *call) lastLink(ctx context.Context, kind daily.LinkKind) (daily.Link, bool) {
	if c.req.Chat.Kind != Private {
		return daily.Link{}, false
	}
	link, err := c.bot.daily.LastLink(ctx, c.person(), kind)
	if err != nil && !errors.Is(err, daily.ErrNoLink) && ctx.Err() == nil {
		c.in.log.Warn("link not read", "error", err)
	}
	return link, err == nil
}

// linkedPuzzle returns the puzzle whose link the sender opened last.
func (c *call) linkedPuzzle(ctx context.Context) (daily.Puzzle, bool) {
	link, ok := c.lastLink(ctx, daily.AnswerLink)
	if !ok {
		return daily.Puzzle{}, false
	}
	puzzle, err := c.bot.daily.Puzzle(ctx, link.Token)
	return puzzle, err == nil
}

// meant returns the puzzle that an answer with no token is for: in a private
// chat, one of the daily last opened by link; otherwise one of this chat.
func (c *call) meant(ctx context.Context, digits []uint8) (daily.Puzzle, error) {
	here, err := c.bot.daily.Meant(ctx, c.place(), c.sent(), digits)
	linked, ok := c.linkedPuzzle(ctx)
	if !ok || err == nil && here.Resembles(digits) {
		return here, err
	}
	puzzle, err := c.bot.daily.Meant(ctx, linked.Place, c.sent(), digits)
	if errors.Is(err, daily.ErrNoPuzzle) || linked.Resembles(digits) {
		return linked, nil
	}
	return puzzle, err
}

// followLink takes a bare private message as what the last link asked for, if
// it looks like that, and reports whether it did.
func (c *call) followLink(ctx context.Context) (bool, error) {
	if attempt.Digits(c.args) < 9 && len(c.req.Content.Files) == 0 {
		return false, nil
	}
	digits := c.attempt()
	puzzle, err := c.meant(ctx, digits)
	if err == nil && c.isAnswerTo(puzzle, digits) {
		return true, c.score(ctx, puzzle, digits)
	}
	// With no daily, or no database, solving goes on.
	if link, ok := c.lastLink(ctx, daily.AddLink); ok && time.Since(link.Opened) < addWindow {
		status, err := c.bot.daily.StatusByToken(ctx, link.Token)
		if err == nil && (len(c.items) > 0 || len(c.req.Content.Files) > 0) {
			return true, c.add(ctx, status.Place)
		}
	}
	return false, nil
}

// isAnswerTo reports whether a bare private message is meant as an answer,
// readable or not.
func (c *call) isAnswerTo(p daily.Puzzle, digits []uint8) bool {
	open := p.Closes.After(c.sent())
	switch len(digits) {
	case attempt.RowDigits:
		return true
	case len(p.Grid):
		// An admin's puzzle is not guarded here, so work in progress would be solved.
		g := solver.Grid(digits)
		return p.Resembles(digits) && (fillsRows(p, g) || open && p.Own && g.Clues() > p.Grid.Clues())
	}
	n := attempt.Digits(c.args)
	return open && 9 <= n && n <= 2*attempt.RowDigits && len(likely(c.items)) == 0
}

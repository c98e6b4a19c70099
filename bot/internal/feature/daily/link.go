package daily

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"sudokubot/bot/chat"
	"sudokubot/bot/internal/attempt"
	"sudokubot/bot/internal/board"
	"sudokubot/bot/internal/command"
	"sudokubot/bot/internal/daily"
	"sudokubot/bot/internal/store"
	"sudokubot/solver"
)

// A private message says nothing of the chat that it is about. This file works
// that out from the links that its sender has opened.

// lastLink returns the link of that kind that the sender of a private message
// opened last.
func (f feature) lastLink(ctx context.Context, c *command.Call, kind store.LinkKind) (store.Link, bool) {
	if c.Req.Chat.Kind != chat.Private {
		return store.Link{}, false
	}
	link, err := f.dailies.LastLink(ctx, c.Person(), kind)
	if err != nil && !errors.Is(err, store.ErrNotFound) && ctx.Err() == nil {
		c.Log.Warn("link not read", "error", err)
	}
	return link, err == nil
}

// linkedPuzzle returns the puzzle whose link the sender opened last.
func (f feature) linkedPuzzle(ctx context.Context, c *command.Call) (daily.Puzzle, bool) {
	link, ok := f.lastLink(ctx, c, store.AnswerLink)
	if !ok {
		return daily.Puzzle{}, false
	}
	puzzle, err := f.dailies.Puzzle(ctx, link.Token)
	return puzzle, err == nil
}

// findPuzzle returns the puzzle that an answer with no token is for: in a private
// chat, one of the daily last opened by link; otherwise one of this chat.
func (f feature) findPuzzle(ctx context.Context, c *command.Call, digits []uint8) (daily.Puzzle, error) {
	here, err := f.dailies.PuzzleFor(ctx, c.Place, c.Sent(), digits)
	linked, ok := f.linkedPuzzle(ctx, c)
	if !ok || err == nil && here.Resembles(digits) {
		return here, err
	}
	puzzle, err := f.dailies.PuzzleFor(ctx, linked.Place, c.Sent(), digits)
	if errors.Is(err, daily.ErrNoPuzzle) || linked.Resembles(digits) {
		return linked, nil
	}
	return puzzle, err
}

// mayFollowLink reports whether a bare private message may be what a link asked
// for. One that has the shape of an answer gets the queue's reserved places.
func mayFollowLink(r *command.Route) (wanted, stores bool) {
	digits := typedDigits(r)
	wanted = r.Req.Chat.Kind == chat.Private && !r.Req.Mentioned && (attempt.Digits(r.Args) >= 9 || digits != nil || r.Input.HasFiles())
	return wanted, digits != nil && !slices.Contains(digits, 0)
}

// followLink takes such a message as that, if it looks like it.
func (f feature) followLink(ctx context.Context, c *command.Call) error {
	if err := f.answerByLink(ctx, c); !errors.Is(err, command.ErrPass) {
		return err
	}
	// With no daily, or no database, solving goes on.
	if link, ok := f.lastLink(ctx, c, store.AddLink); ok && time.Since(link.Opened) < addWindow {
		status, err := f.dailies.StatusByToken(ctx, link.Token)
		if err == nil && (c.Input.HasTyped() || c.Input.HasFiles()) {
			return f.add(ctx, c, status.Place)
		}
	}
	return command.ErrPass
}

func (f feature) answerByLink(ctx context.Context, c *command.Call) error {
	digits := typedDigits(c.Route)
	puzzle, err := f.findPuzzle(ctx, c, digits)
	switch {
	case err != nil:
		return command.ErrPass
	case digits == nil && c.Input.HasFiles():
		return f.answerInFile(ctx, c)
	case !isAnswerTo(c, puzzle, digits):
		return command.ErrPass
	}
	if err := f.ruleOutMoves(ctx, c, puzzle, digits); err != nil {
		return err
	}
	return f.score(ctx, c, puzzle, digits)
}

// answerInFile scores a file or a picture that holds a finished daily.
func (f feature) answerInFile(ctx context.Context, c *command.Call) error {
	items, err := c.OwnItems(ctx)
	if err != nil || len(items) != 1 || !items[0].IsGrid() {
		return command.ErrPass
	}
	g := items[0].Attempt()
	puzzle, err := f.findPuzzle(ctx, c, g[:])
	nearlyFull := items[0].Pictured && g.Clues() >= len(g)-misreadBlanks
	if err != nil || !puzzle.Resembles(g[:]) || !fillsRows(puzzle, g) && !nearlyFull {
		return command.ErrPass
	}
	return f.answerOpen(ctx, c, g[:], items)
}

// ruleOutMoves returns nil unless a message may be moves on a board. Bare
// triples that are not the right answer go to a board that was used since the
// Answer button. If the board is older, they could be either, and are neither.
func (f feature) ruleOutMoves(ctx context.Context, c *command.Call, p daily.Puzzle, digits []uint8) error {
	typed, ok := board.Parse(c.Args)
	switch {
	case ok && strings.ContainsAny(c.Args, "cCｃＣ"):
		return command.ErrPass
	case len(typed.Moves) == 0, len(digits) > attempt.RowDigits, p.Confirms(digits):
		return nil
	}
	id, err := f.boards.Unfinished(ctx, c)
	if id == "" {
		return err
	}
	b, err := f.boards.Get(ctx, c, id)
	if err != nil {
		return err
	}
	if link, ok := f.lastLink(ctx, c, store.AnswerLink); ok && link.Opened.After(b.Touched) {
		return c.Refuse("answer-or-moves")
	}
	return command.ErrPass
}

// isAnswerTo reports whether a bare private message is meant as an answer,
// readable or not.
func isAnswerTo(c *command.Call, p daily.Puzzle, digits []uint8) bool {
	open := p.Closes.After(c.Sent())
	switch len(digits) {
	case attempt.RowDigits:
		return true
	case len(p.Grid):
		// An admin's puzzle is not guarded here, so work in progress would be solved.
		g := solver.Grid(digits)
		return p.Resembles(digits) && (fillsRows(p, g) || open && p.Own && g.Clues() > p.Grid.Clues())
	}
	n := attempt.Digits(c.Args)
	return open && 9 <= n && n <= 2*attempt.RowDigits && !c.Input.HasLikely()
}

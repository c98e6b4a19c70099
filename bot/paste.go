package bot

import (
	"context"
	"errors"
	"slices"

	"sudokubot/bot/internal/locale"
	"sudokubot/solver"
	"sudokubot/solver/paste"
)

// A gridHandler answers for one grid.
type gridHandler func(*call, context.Context, solver.Grid) error

// paste answers a message that is no command and does not mention the bot.
func (c *call) paste(ctx context.Context) error {
	if c.unprompted && !c.wantsPastes(ctx) {
		return nil
	}
	items, err := c.ownPuzzles(ctx)
	if _, refused := errors.AsType[refusal](err); refused && c.unprompted {
		items, err = c.items, nil // the file may have nothing to do with Sudoku
	}
	if err != nil {
		return err
	}
	switch kept := likely(items); {
	case len(kept) > 0:
		return c.answerEach(ctx, kept, (*call).solveGrid, solutionColumn)
	case c.unprompted:
		return nil
	case c.sentUnreadable(items):
		return c.cannotRead()
	default:
		return c.point()
	}
}

// mention answers a message that names the bot, much as /solve would.
func (c *call) mention(ctx context.Context) error {
	items, err := c.puzzles(ctx)
	if err != nil {
		return err
	}
	if len(items) == 0 && !c.sentUnreadable(nil) {
		return c.point()
	}
	return c.answerEach(ctx, items, (*call).solveGrid, solutionColumn)
}

func (c *call) wantsPastes(context.Context) bool { return true }

// eachPuzzle answers a command for the puzzles that came with it. A long list
// gets a summary with the column, or is refused if there is none.
func (c *call) eachPuzzle(ctx context.Context, answer gridHandler, list *column) error {
	items, err := c.puzzles(ctx)
	if err != nil {
		return err
	}
	return c.answerEach(ctx, items, answer, list)
}

func (c *call) answerEach(ctx context.Context, items []paste.Item, answer gridHandler, list *column) error {
	switch {
	case len(items) == 0:
		return c.noPuzzle()
	case len(items) > maxEach && list == nil:
		return c.refuse(c.say.p.Plural("too-many-puzzles", maxEach, nil))
	case len(items) > maxEach:
		return c.summarize(ctx, items, list)
	}
	for _, item := range items {
		var err error
		if item.Fault != nil {
			err = c.nearMiss(item.Fault)
		} else {
			err = c.guarded(ctx, answer, item.Grid)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *call) guarded(ctx context.Context, answer gridHandler, g solver.Grid) error {
	return answer(c, ctx, g)
}

// sentUnreadable reports whether the request holds something that may be a
// puzzle in a form that the bot cannot read.
func (c *call) sentUnreadable(items []paste.Item) bool {
	opaque := func(m *Content) bool {
		return m != nil && !m.Own && (m.Photo || slices.ContainsFunc(m.Files, func(a Attachment) bool { return !readable(a) }))
	}
	return opaque(&c.req.Content) || opaque(c.req.Quoted) ||
		slices.ContainsFunc(items, func(item paste.Item) bool { return item.Fault != nil && unreadable(item.Fault) })
}

func (c *call) noPuzzle() error {
	if c.sentUnreadable(nil) {
		return c.cannotRead()
	}
	return c.withExample(c.say.p.Text("no-puzzle"))
}

func (c *call) cannotRead() error { return c.withExample(c.say.p.Text("cannot-read")) }

func (c *call) nearMiss(f *paste.Fault) error {
	cause := locale.Fill{"Cause": c.say.Fault(f)}
	switch {
	case unreadable(f):
		return c.withExample(c.say.p.Fill("cannot-read-because", cause))
	case c.unprompted:
		return c.refuse(c.say.p.Fill("near-miss", cause))
	default:
		return c.withExample(c.say.p.Fill("broken-puzzle", cause))
	}
}

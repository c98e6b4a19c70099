package bot

import (
	"context"
	"errors"
	"slices"

	"sudokubot/bot/internal/attempt"
	"sudokubot/bot/internal/locale"
	"sudokubot/solver"
	"sudokubot/solver/paste"
)

// pasteName labels the requests that are no command.
const pasteName = "paste"

// A gridHandler answers for one grid.
type gridHandler func(*call, context.Context, solver.Grid) error

// paste answers a message that is no command and does not mention the bot.
func (c *call) paste(ctx context.Context) error {
	if c.req.Chat.Kind == Private {
		if followed, err := c.followLink(ctx); followed {
			return err
		}
	}
	if c.commandsOnly {
		if c.unprompted {
			return nil
		}
		return c.tell(c.say.Fill("setting-auto-off", locale.Fill{"Solve": c.command("solve")}))
	}
	items, err := c.ownPuzzles(ctx)
	if _, refused := errors.AsType[refusal](err); refused && c.unprompted {
		items, err = c.items, nil // the file may have nothing to do with Sudoku
	}
	if err != nil {
		return err
	}
	kept := likely(items)
	if len(kept) == 0 && !c.unprompted {
		// In private a sparse draft interrupts nobody, and is no checksum.
		kept = slices.DeleteFunc(slices.Clone(items), func(item paste.Item) bool {
			return item.Grid.Clues() == 0 || len(item.Grid.Clashes()) > 0
		})
	}
	switch {
	case len(kept) == 1 && c.isAttemptAtQuoted(kept[0]):
		c.items = kept
		return c.check(ctx)
	case len(kept) > 0:
		return c.answerEach(ctx, kept, (*call).solveGrid, solutionColumn)
	case c.unprompted:
		return nil
	case c.sentUnreadable(items):
		return c.cannotRead()
	case grids(items) > 0:
		return c.tell(c.say.Fill("unlikely", locale.Fill{"Solve": c.command("solve")}))
	default:
		return c.point()
	}
}

// isAttemptAtQuoted reports whether a finished grid was sent as a reply to a
// puzzle that it mostly agrees with.
func (c *call) isAttemptAtQuoted(item paste.Item) bool {
	if c.req.Quoted == nil || len(c.req.Content.Files) > 0 || item.Grid.Clues() < len(item.Grid) {
		return false
	}
	quoted := findPuzzles(*c.req.Quoted)
	return len(quoted) == 1 && quoted[0].Grid.Clues() < len(item.Grid) && attempt.Related(quoted[0].Grid, item.Grid)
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
		return c.tell(c.say.Plural("too-many-puzzles", maxEach, nil))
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
	if c.req.Interactive {
		return c.showHowToSend(c.say.Text("no-puzzle-menu"))
	}
	return c.showHowToSend(c.say.Text("no-puzzle"))
}

func (c *call) cannotRead() error { return c.showHowToSend(c.say.Text("cannot-read")) }

func (c *call) nearMiss(f *paste.Fault) error {
	cause := locale.Fill{"Cause": c.say.Fault(f)}
	switch {
	case unreadable(f):
		return c.showHowToSend(c.say.Fill("cannot-read-because", cause))
	case c.unprompted:
		return c.tell(c.say.Fill("near-miss", cause))
	default:
		return c.showHowToSend(c.say.Fill("broken-puzzle", cause))
	}
}

func (c *call) showHowToSend(lead string) error {
	return c.tellExample(c.puzzleExample(c.entry.name), lead)
}

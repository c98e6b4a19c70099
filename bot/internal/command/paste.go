package command

import (
	"context"
	"slices"

	"sudokubot/bot/internal/input"
	"sudokubot/solver"
)

// MayHoldPuzzle reports whether a message without a command is worth reading for puzzles.
func (r *Route) MayHoldPuzzle() bool {
	return !r.Unprompted || r.Input.HasLikely() || r.Input.Unasked().HasFiles()
}

// Pasted returns what is to be answered in a message without a command: all that
// comes with a mention of the bot, and otherwise what looks like Sudoku. If there
// is nothing, the error is [ErrPass] or a refusal.
func (c *Call) Pasted(ctx context.Context) ([]input.Item, error) {
	switch {
	case c.Req.Mentioned:
		return c.mentionedItems(ctx)
	case c.Unprompted:
		return c.overheardItems(ctx)
	case !c.Settings.Auto && (c.Input.HasFiles() || c.Input.HasTyped()):
		return nil, c.Refuse("setting-auto-off")
	case !c.Settings.Auto:
		return nil, ErrPass
	}
	return c.privateItems(ctx)
}

func (c *Call) mentionedItems(ctx context.Context) ([]input.Item, error) {
	read := c.Items
	if c.Req.Quoted != nil && c.Req.Quoted.Own { // a word to the bot under a board or a hint asks for no solution
		read = c.OwnItems
	}
	items, err := read(ctx)
	if err == nil && len(items) == 0 {
		return nil, c.passUnlessOpaque()
	}
	return items, err
}

// overheardItems never refuses: the message may have nothing to do with Sudoku.
func (c *Call) overheardItems(ctx context.Context) ([]input.Item, error) {
	if listening := c.Settings.Auto || c.Settings.Pictures && c.Input.HasPictures() && !c.Input.HasTyped(); !listening {
		return nil, ErrPass
	}
	items, err := c.OwnItems(ctx)
	if err != nil {
		items, err = c.Input.Only(func(solver.Position) bool { return true }).Own(ctx, c.Job)
	}
	if items = input.Likely(items); err != nil || len(items) == 0 {
		return nil, ErrPass
	}
	return items, nil
}

func (c *Call) privateItems(ctx context.Context) ([]input.Item, error) {
	items, err := c.OwnItems(ctx)
	if err != nil {
		return nil, err
	}
	kept := input.Likely(items)
	if len(kept) == 0 { // here a sparse draft interrupts nobody, and is no checksum
		kept = slices.DeleteFunc(slices.Clone(items), func(it input.Item) bool {
			return it.Attempt().Clues() == 0 || len(it.Attempt().Clashes()) > 0
		})
	}
	switch unreadable := slices.IndexFunc(items, input.Item.Unreadable); {
	case len(kept) > 0:
		return kept, nil
	case unreadable >= 0:
		return nil, c.Vet(items[unreadable])
	case !c.Input.Opaque() && slices.ContainsFunc(items, input.Item.IsGrid):
		return nil, c.Refuse("unlikely")
	}
	return nil, c.passUnlessOpaque()
}

func (c *Call) passUnlessOpaque() error {
	if c.Input.Opaque() {
		return c.HowToSend(c.Say.Text("cannot-read"))
	}
	return ErrPass
}

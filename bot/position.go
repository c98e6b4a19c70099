package bot

import (
	"context"

	"sudokubot/bot/internal/attempt"
	"sudokubot/solver"
	"sudokubot/solver/paste"
)

// A position is a grid that someone is working on, and the puzzle that it
// began as, if that is known.
type position struct {
	grid      solver.Grid
	puzzle    solver.Grid
	hasPuzzle bool
}

// position reads one grid, or a puzzle and an attempt at it: two grids in
// either order, or one sent as a reply to the other. If ok is false, the
// sender has been told why.
func (c *call) position(ctx context.Context) (p position, ok bool, err error) {
	items, err := c.ownPuzzles(ctx)
	if err != nil {
		return p, false, err
	}
	if len(items) < 2 {
		quoted, err := c.quotedPuzzles(ctx)
		if err != nil {
			return p, false, err
		}
		if len(items) == 0 || len(quoted) == 1 && attempt.Related(quoted[0].Grid, items[0].Grid) {
			items = append(quoted, items...)
		}
	}
	switch {
	case len(items) == 0:
		return p, false, c.noPuzzle()
	case len(items) > 2:
		return p, false, c.tell(c.say.Text("one-or-two-grids"))
	}
	for _, item := range items {
		if item.Fault != nil {
			return p, false, c.nearMiss(item.Fault)
		}
	}
	return positionOf(items), true, nil
}

func positionOf(items []paste.Item) position {
	first, last := items[0].Grid, items[len(items)-1].Grid
	if last.Clues() < first.Clues() {
		first, last = last, first
	}
	return position{grid: last, puzzle: first, hasPuzzle: len(items) == 2}
}

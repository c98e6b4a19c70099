package bot

import (
	"slices"

	"sudokubot/bot/internal/attempt"
	"sudokubot/solver/paste"
)

// rows returns the two rows in the request's text. The givens of a puzzle that
// happens to have 18 are not those.
func (c *call) rows() ([]uint8, bool) {
	if slices.ContainsFunc(c.items, func(item paste.Item) bool { return item.Likely || isGrid(item) }) {
		return nil, false
	}
	return attempt.Rows(c.req.Content.Text)
}

// attempt returns the digits of the answer in the request: a whole grid, two
// rows, or nil.
func (c *call) attempt() []uint8 {
	if len(c.items) == 1 && isGrid(c.items[0]) {
		return c.items[0].Grid[:]
	}
	digits, _ := c.rows()
	return digits
}

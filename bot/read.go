package bot

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"sudokubot/bot/internal/locale"
	"sudokubot/solver/paste"
)

// The limits on what one request may hold.
const (
	maxEach      = 3 // puzzles that are answered one by one
	maxPuzzles   = 10_000
	maxFileBytes = 1 << 20
)

// A refusal is input that the bot will not read, as a sentence for its sender.
type refusal string

func (r refusal) Error() string { return string(r) }

func isGrid(item paste.Item) bool { return item.Fault == nil }

func grids(items []paste.Item) int {
	n := 0
	for _, item := range items {
		if isGrid(item) {
			n++
		}
	}
	return n
}

// findPuzzles reads a message's text. It takes the restored text only if that
// mends a puzzle.
func findPuzzles(m Content) []paste.Item {
	if g, ok := gridOf(m.Actions); ok && m.Own {
		return []paste.Item{{Grid: g, Line: 1, Likely: true}}
	}
	items := paste.Find(m.Text)
	if restored := paste.Find(m.Restored); grids(restored) > grids(items) {
		items = restored
	}
	if len(items) == 2 && grids(items) == 2 && items[0].Grid == items[1].Grid && strings.Contains(m.Text, "://") {
		return items[:1] // a puzzle, and a link to it
	}
	return items
}

// likely keeps what may be answered unprompted. A list that is mostly Sudoku
// is kept whole, so that its results line up with it.
func likely(items []paste.Item) []paste.Item {
	kept := slices.DeleteFunc(slices.Clone(items), func(item paste.Item) bool {
		return !item.Likely || item.Fault != nil && unreadable(item.Fault)
	})
	if len(items) > maxEach && 2*len(kept) > len(items) {
		return items
	}
	return kept
}

// unreadable tells what the bot cannot read from a Sudoku with a slip in it.
func unreadable(f *paste.Fault) bool {
	return f.Kind == paste.OtherSize || f.Kind == paste.UnreadableLink || f.Kind == paste.RoundedNumber
}

func readable(a Attachment) bool {
	return slices.Contains([]string{".txt", ".sdk", ".sdm", ".ss", ".csv"}, strings.ToLower(path.Ext(a.Name)))
}

// ownPuzzles returns the puzzles in the request's text and files.
func (c *call) ownPuzzles(ctx context.Context) ([]paste.Item, error) {
	return c.addFiles(ctx, c.items, c.req.Content.Files)
}

// quotedPuzzles returns the puzzles in the message that the request replies to.
func (c *call) quotedPuzzles(ctx context.Context) ([]paste.Item, error) {
	if c.req.Quoted == nil {
		return nil, nil
	}
	return c.addFiles(ctx, findPuzzles(*c.req.Quoted), c.req.Quoted.Files)
}

// puzzles returns the request's own puzzles or, failing those, the quoted ones.
func (c *call) puzzles(ctx context.Context) ([]paste.Item, error) {
	items, err := c.ownPuzzles(ctx)
	if err != nil || len(items) > 0 {
		return items, err
	}
	return c.quotedPuzzles(ctx)
}

// addFiles appends the puzzles in the files. Its error is a [refusal] unless
// ctx has ended.
func (c *call) addFiles(ctx context.Context, items []paste.Item, files []Attachment) ([]paste.Item, error) {
	files = slices.DeleteFunc(slices.Clone(files), func(f Attachment) bool { return !readable(f) })
	var declared int64
	for _, f := range files {
		if f.Size > maxFileBytes {
			return nil, c.tooLarge()
		}
		declared += cmp.Or(max(f.Size, 0), maxFileBytes) // one of unknown size may be of any
	}
	if err := c.holdBulk(ctx, min(declared, maxFileBytes)); err != nil {
		return nil, err
	}
	room := int64(maxFileBytes)
	for _, f := range files {
		data, err := download(ctx, f, room+1)
		if err != nil {
			c.in.log.Warn("attachment not downloaded", "error", err)
			return nil, refusal(c.say.Text("file-not-downloaded"))
		}
		if room -= int64(len(data)); room < 0 {
			return nil, c.tooLarge()
		}
		for item, err := range paste.Scan(bytes.NewReader(data)) {
			if err != nil {
				return nil, refusal(c.say.Text("file-not-text"))
			}
			if len(items) == maxPuzzles {
				return nil, c.tooLarge()
			}
			items = append(items, item)
		}
	}
	return items, nil
}

func (c *call) tooLarge() error {
	return refusal(c.say.Fill("file-too-large", locale.Fill{
		"MB":      strconv.Itoa(maxFileBytes >> 20),
		"Puzzles": c.say.Number(strconv.Itoa(maxPuzzles)),
	}))
}

// download reads at most limit bytes of a file.
func download(ctx context.Context, f Attachment, limit int64) (data []byte, err error) {
	err = briefly(ctx, func(ctx context.Context) error {
		body, err := f.Open(ctx)
		if err != nil {
			return err
		}
		defer body.Close()
		data, err = io.ReadAll(io.LimitReader(body, limit))
		return err
	})
	return data, err
}

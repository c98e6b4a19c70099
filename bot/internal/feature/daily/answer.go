package daily

import (
	"context"
	"errors"

	"sudokubot/bot/chat"
	"sudokubot/bot/internal/attempt"
	"sudokubot/bot/internal/command"
	"sudokubot/bot/internal/daily"
	"sudokubot/bot/internal/input"
	"sudokubot/bot/internal/message"
	"sudokubot/bot/internal/store"
)

// answer handles "/answer".
func (f feature) answer(ctx context.Context, c *command.Call) error {
	switch {
	case c.Public() && (attempt.Digits(c.Args) >= 9 || c.Input.HasPictures()):
		return f.removeLeak(ctx, c)
	case c.Public():
		return f.pointToPrivate(ctx, c, func() string { return "answer-privately" })
	}
	if digits := typedDigits(c.Route); digits != nil && len(digits) <= attempt.RowDigits {
		return f.answerOpen(ctx, c, digits, nil)
	}
	items, err := c.Items(ctx)
	if err != nil {
		return err
	}
	return f.answerOpen(ctx, c, digitsOf(c.Route, items), items)
}

// digitsOf returns the answer in a request: its one grid, two rows, one row, or nil.
func digitsOf(r *command.Route, items []input.Item) []uint8 {
	if len(items) == 1 && items[0].IsGrid() {
		return new(items[0].Attempt())[:]
	}
	if rows := r.Input.Rows(); rows != nil || len(input.Likely(items)) > 0 {
		return rows
	}
	return attempt.Row(r.Input.Text())
}

func typedDigits(r *command.Route) []uint8 { return digitsOf(r, r.Input.Typed()) }

// answerOpen scores an answer that names no puzzle. Items are what the digits were read from, if known.
func (f feature) answerOpen(ctx context.Context, c *command.Call, digits []uint8, items []input.Item) error {
	puzzle, err := f.findPuzzle(ctx, c, digits)
	if errors.Is(err, daily.ErrNoPuzzle) {
		return c.Refuse("answer-no-puzzle")
	}
	if err != nil {
		return err
	}
	if len(items) == 1 && items[0].Pictured {
		return f.scorePicture(ctx, c, puzzle, items[0])
	}
	return f.score(ctx, c, puzzle, digits)
}

// pointToPrivate offers the private way to answer the chat's open puzzle. Only
// if there is one does it call act, which returns the message's key.
func (f feature) pointToPrivate(ctx context.Context, c *command.Call, act func() string) error {
	puzzle, err := f.dailies.PuzzleFor(ctx, c.Place, c.Sent(), typedDigits(c.Route))
	if errors.Is(err, daily.ErrNoPuzzle) {
		return c.Refuse("answer-no-puzzle")
	}
	if err != nil {
		return err
	}
	return c.Withhold(&input.Copy{Puzzle: puzzle}, c.Say.Text(act()))
}

// answerForm cannot name the two rows: a form must open at once, and its puzzle
// is known only when it comes back.
func answerForm(c *command.Call) *chat.Form {
	return &chat.Form{Title: c.Say.Text("form-answer-title"), Label: c.Say.Text("form-answer-label"), Action: answeredVerb.Action(c.Args)}
}

// tokenPuzzle returns the puzzle that a button or a board names.
func (f feature) tokenPuzzle(ctx context.Context, c *command.Call, token string) (daily.Puzzle, error) {
	puzzle, err := f.dailies.Puzzle(ctx, token)
	if errors.Is(err, daily.ErrNoPuzzle) || err == nil && puzzle.Place.Platform != c.Place.Platform {
		err = c.Refuse("stale-button")
	}
	return puzzle, err
}

// answerLinkOpened begins a private exchange, on a platform without forms.
func (f feature) answerLinkOpened(ctx context.Context, c *command.Call) error {
	puzzle, err := f.tokenPuzzle(ctx, c, c.Args)
	if err != nil {
		return err
	}
	if c.Req.Chat.Kind != chat.Private {
		return c.Withhold(&input.Copy{Puzzle: puzzle}, c.Say.Text("answer-privately"))
	}
	if err := f.dailies.Remember(ctx, c.Person(), store.AnswerLink, puzzle.Token); err != nil {
		return err
	}
	if !puzzle.Closes.After(c.Sent()) {
		return tellAbout(c, puzzle, "answer-closed")
	}
	if err := f.dailies.Open(ctx, puzzle, c.Person()); err != nil {
		return err
	}
	r := message.Message{Picture: dailyPicture(c.Say, puzzle), Buttons: []chat.Button{playButton(c.Say, puzzle)}}
	dailyHeading(&r, c.Say, puzzle)
	r.Lines(c.Say.Plural("answer-prompt", daily.MaxTries, about(c.Say, puzzle)))
	if puzzle.Race {
		addRaceGrid(&r, c.Say, puzzle)
	}
	return c.Reply(r)
}

func (f feature) answerSubmitted(ctx context.Context, c *command.Call) error {
	if c.Public() {
		return c.Refuse("stale-button")
	}
	digits := typedDigits(c.Route)
	if c.Args == "" {
		return f.answerOpen(ctx, c, digits, nil)
	}
	puzzle, err := f.tokenPuzzle(ctx, c, c.Args)
	if err == nil {
		err = f.dailies.Remember(ctx, c.Person(), store.AnswerLink, puzzle.Token)
	}
	if err != nil {
		return err
	}
	if !puzzle.Resembles(digits) {
		// Around the closing, the button pressed may be the other day's.
		if other, err := f.dailies.PuzzleFor(ctx, puzzle.Place, c.Sent(), digits); err == nil && other.Resembles(digits) {
			puzzle = other
		}
	}
	return f.score(ctx, c, puzzle, digits)
}

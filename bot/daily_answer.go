package bot

import (
	"context"
	"errors"
	"strconv"
	"time"

	"sudokubot/bot/internal/attempt"
	"sudokubot/bot/internal/daily"
	"sudokubot/bot/internal/locale"
)

func (c *call) person() daily.Person {
	return daily.Person{Platform: c.in.name, ID: string(c.req.From.ID), Name: c.req.From.Name}
}

// sent returns when the request was sent, which is when an answer counts.
func (c *call) sent() time.Time {
	if c.req.Time.IsZero() {
		return time.Now()
	}
	return c.req.Time
}

// answer handles "/answer".
func (c *call) answer(ctx context.Context) (err error) {
	switch {
	case c.public() && attempt.Digits(c.args) >= 9:
		return c.hush(ctx)
	case c.public():
		return c.pointToPrivate(ctx, func() string { return "answer-privately" })
	}
	if _, ok := c.rows(); !ok {
		if c.items, err = c.puzzles(ctx); err != nil {
			return err
		}
	}
	return c.answerMeant(ctx)
}

func (c *call) answerMeant(ctx context.Context) error {
	digits := c.attempt()
	puzzle, err := c.meant(ctx, digits)
	if errors.Is(err, daily.ErrNoPuzzle) {
		return c.refuse(c.say.p.Text("answer-no-puzzle"))
	}
	if err != nil {
		return err
	}
	return c.score(ctx, puzzle, digits)
}

// pointToPrivate offers the private way to answer the chat's open puzzle. Only
// if there is one does it call act, which returns the message's key.
func (c *call) pointToPrivate(ctx context.Context, act func() string) error {
	puzzle, err := c.bot.daily.Meant(ctx, c.place(), c.sent(), c.attempt())
	if errors.Is(err, daily.ErrNoPuzzle) {
		return c.refuse(c.say.p.Text("answer-no-puzzle"))
	}
	if err != nil {
		return err
	}
	return c.withhold(puzzle, c.say.p.Text(act()))
}

func (w Wording) answerButton(p daily.Puzzle) Button {
	return Button{Label: w.p.Text("button-answer"), Action: action(answerVerb, p.Token), Aside: true}
}

// answerForm cannot name the two rows: a form must open before any look-up.
func (c *call) answerForm() *Form {
	return &Form{Title: c.say.p.Text("form-answer-title"), Label: c.say.p.Text("form-answer-label"), Action: action(answeredVerb, c.args)}
}

// tokenPuzzle returns the puzzle that an action's token names.
func (c *call) tokenPuzzle(ctx context.Context) (daily.Puzzle, error) {
	puzzle, err := c.bot.daily.Puzzle(ctx, c.args)
	if errors.Is(err, daily.ErrNoPuzzle) || err == nil && puzzle.Place.Platform != c.in.name {
		err = refusal(c.say.p.Text("stale-button"))
	}
	return puzzle, err
}

// answerLinkOpened begins a private exchange, on a platform without forms.
func (c *call) answerLinkOpened(ctx context.Context) error {
	puzzle, err := c.tokenPuzzle(ctx)
	if err != nil {
		return err
	}
	if c.req.Chat.Kind != Private {
		return c.withhold(puzzle, c.say.p.Text("answer-privately"))
	}
	if err := c.bot.daily.Remember(ctx, c.person(), daily.AnswerLink, puzzle.Token); err != nil {
		return err
	}
	if !puzzle.Closes.After(c.sent()) {
		return c.refuse(c.say.p.Fill("answer-closed", c.say.about(puzzle)))
	}
	r := Reply{Picture: c.say.dailyPicture(puzzle)}
	r.line(c.say.dailyTitle(puzzle)...)
	r.line(plain(c.say.p.Plural("answer-prompt", daily.MaxTries, c.say.about(puzzle))))
	return c.reply(r)
}

func (c *call) answerSubmitted(ctx context.Context) error {
	if c.public() {
		return c.staleAction(ctx)
	}
	c.items = findPuzzles(c.req.Content)
	if c.args == "" {
		return c.answerMeant(ctx)
	}
	puzzle, err := c.tokenPuzzle(ctx)
	if err == nil {
		err = c.bot.daily.Remember(ctx, c.person(), daily.AnswerLink, puzzle.Token)
	}
	if err != nil {
		return err
	}
	digits := c.attempt()
	if !puzzle.Resembles(digits) {
		// Around the closing, the button pressed may be the other day's.
		if other, err := c.bot.daily.Meant(ctx, puzzle.Place, c.sent(), digits); err == nil && other.Resembles(digits) {
			puzzle = other
		}
	}
	return c.score(ctx, puzzle, digits)
}

// score marks a private answer. It never repeats the digits.
func (c *call) score(ctx context.Context, puzzle daily.Puzzle, digits []uint8) error {
	p, with := c.say.p, c.say.about(puzzle)
	switch {
	case c.req.From.ID == "":
		return c.refuse(p.Text("anonymous"))
	case c.req.Edited: // it would carry the time of the first version
		return c.refuse(p.Text("answer-edited"))
	case !puzzle.Resembles(digits) && c.bot.daily.AnswersAny(c.in.name, digits):
		return c.refuse(p.Text("answer-elsewhere"))
	}
	result, err := c.bot.daily.Answer(ctx, puzzle.Token, c.person(), c.sent(), digits)
	if errors.Is(err, daily.ErrIncomplete) {
		return c.refuse(p.Fill("answer-unreadable", with))
	}
	if err != nil {
		return c.dailyError(err)
	}
	with["Rank"], with["Took"], with["Streak"] = strconv.Itoa(result.Rank), c.say.elapsed(result.Took), strconv.Itoa(result.Streak)
	switch {
	case result.Verdict == daily.Right:
		r := Reply{}
		r.line(bold(p.Text("check-correct")))
		r.line(plain(p.Fill("answer-right", with)))
		return c.reply(r)
	case result.Verdict == daily.AlreadySolved:
		return c.refuse(p.Fill("answer-again", with))
	case result.Verdict == daily.Late && result.Correct:
		return c.refuse(p.Fill("answer-late-right", with))
	case result.Verdict == daily.Late:
		return c.refuse(p.Fill("answer-late", with))
	case result.Verdict == daily.OutOfTries:
		return c.refuse(p.Fill("answer-out-of-tries", with))
	case result.TriesLeft == 0:
		return c.refuse(p.Fill("answer-last-wrong", with))
	}
	return c.refuse(p.Plural("answer-wrong", result.TriesLeft, with))
}

// about fills the placeholders that describe a daily puzzle.
func (w Wording) about(p daily.Puzzle) locale.Fill {
	return locale.Fill{
		"Number": strconv.Itoa(p.Number),
		"Upper":  strconv.Itoa(p.Rows[0].Number()),
		"Lower":  strconv.Itoa(p.Rows[1].Number()),
		"Closes": w.when(p.Closes),
	}
}

package bot

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"time"

	"sudokubot/bot/internal/locale"
	"sudokubot/render"
	"sudokubot/solver"
	"sudokubot/solver/logic"
)

// A finding is what the searches established about one puzzle.
type finding struct {
	puzzle      solver.Grid
	solution    solver.Grid // empty unless it was asked for and found
	tally       solver.Tally
	explanation solver.Explanation
	level       string // in words; empty unless it was worked out
	took        time.Duration
}

func (f *finding) solved() bool  { return f.solution != solver.Grid{} }
func (f *finding) none() bool    { return f.tally.Exact && f.tally.Count.Sign() == 0 }
func (f *finding) unique() bool  { return f.tally.Exact && f.tally.Count.Cmp(big.NewInt(1)) == 0 }
func (f *finding) several() bool { return f.tally.Count.Cmp(big.NewInt(1)) > 0 }

// lacksLevel reports whether a level is still to be worked out. A finished grid has none.
func (f *finding) lacksLevel() bool { return f.unique() && f.level == "" && f.puzzle != f.solution }

func (c *call) solve(ctx context.Context) error {
	return c.eachPuzzle(ctx, (*call).solveGrid, solutionColumn)
}

func (c *call) count(ctx context.Context) error {
	return c.eachPuzzle(ctx, (*call).countGrid, &column{})
}

func (c *call) solveGrid(ctx context.Context, g solver.Grid) error {
	if len(g.Clashes()) > 0 {
		return c.clash(g, "no-solution")
	}
	b := c.budget()
	f := finding{puzzle: g, tally: solver.Tally{Count: new(big.Int)}}
	findLevel := func(ctx context.Context) bool {
		level, err := logic.LevelOf(ctx, g)
		if err == nil {
			f.level = c.say.level(level)
		}
		return err == nil
	}
	b.need(ctx, func(ctx context.Context) bool {
		start := time.Now()
		// The solution comes first, since a count may use all the time there is.
		solution, err := solver.Solve(ctx, g)
		if err != nil {
			f.tally.Exact, f.took = errors.Is(err, solver.ErrNoSolution), time.Since(start)
			return f.tally.Exact
		}
		f.solution, f.tally = solution, solver.Count(ctx, g)
		if f.tally.Count.Sign() == 0 {
			f.tally.Count = big.NewInt(1)
		}
		f.took = time.Since(start)
		if f.lacksLevel() {
			findLevel(ctx)
		}
		return f.tally.Exact
	})
	if !f.unique() {
		f.explain(ctx, b)
	} else if f.lacksLevel() {
		b.glance(ctx, findLevel)
	}
	return c.reply(c.report(&f))
}

func (c *call) countGrid(ctx context.Context, g solver.Grid) error {
	if len(g.Clashes()) > 0 {
		return c.clash(g, "no-solution")
	}
	b := c.budget()
	f := finding{puzzle: g, tally: solver.Tally{Count: new(big.Int)}}
	b.need(ctx, func(ctx context.Context) bool {
		f.tally = solver.Count(ctx, g)
		return f.tally.Exact
	})
	f.took = b.spent
	f.explain(ctx, b)
	return c.reply(c.report(&f))
}

func (f *finding) explain(ctx context.Context, b *budget) {
	if f.tally.Exact || f.several() {
		b.extra(ctx, func(ctx context.Context) bool {
			f.explanation = solver.Explain(ctx, f.puzzle)
			return f.explanation.Complete
		})
	}
}

// report words and draws a finding.
func (c *call) report(f *finding) Reply {
	p, e := c.say.p, f.explanation
	headline, detail := c.say.count(f.tally, c.bot.options.TimeLimit)
	var r Reply
	r.line(bold(headline))
	for _, detail := range []string{f.level, c.say.duration(f.took)} {
		if detail != "" {
			r.Text = append(r.Text, plain(p.Text("detail-separator")+detail))
		}
	}
	if detail != "" {
		r.line(plain(detail))
	}
	var picture []string
	if f.solved() && !f.unique() {
		picture = append(picture, p.Text("first-solution"))
	}
	if len(e.Varying) > 0 {
		picture = append(picture, p.Plural("varying-shaded", len(e.Varying), nil))
	}
	if len(picture) > 0 {
		r.line(plain(strings.Join(picture, p.Text("sentence-separator"))))
	}
	for _, sentence := range c.say.diagnosis(f.puzzle, e) {
		r.line(plain(sentence))
	}
	if len(e.Add) > 0 {
		r.line(hidden(plain(c.say.repair(e)), c.public()))
		r.line(hidden(code(repaired(f.puzzle, e).String()), c.public()))
	}

	r.Picture = &Picture{board: f.board(), Alt: p.Text("alt-puzzle"), Spoiler: c.public() && (f.solved() || len(e.Add) > 0)}
	if f.solved() {
		r.Picture.Alt = p.Text("alt-solution")
	}
	r.Buttons = []Button{c.say.playButton(f.puzzle)}
	if f.unique() && f.puzzle.Clues() < len(f.puzzle) {
		r.Buttons = append(r.Buttons, c.hintButton("button-hint", hint{grid: f.puzzle, stage: whereStage}))
	}
	if f.several() {
		r.Buttons = append(r.Buttons, c.button("button-solutions", listVerb, pack(f.puzzle)))
	}
	return r
}

func repaired(g solver.Grid, e solver.Explanation) solver.Grid {
	for _, clue := range e.Add {
		g[clue.Cell] = clue.Digit
	}
	return g
}

func (f *finding) board() *render.Board {
	b := &render.Board{Givens: f.puzzle, Filled: f.solution}
	suspects := f.explanation.Remove
	if n := f.explanation.RemoveUnique; n > 0 {
		// Often nearly every given is on the list, so only the likeliest stand out.
		mark(b, suspects[n:], render.Shaded)
		suspects = suspects[:n]
	}
	mark(b, suspects, render.Suspect)
	mark(b, f.explanation.Redundant, render.Spare)
	mark(b, f.explanation.Varying, render.Shaded)
	for _, clue := range f.explanation.Add {
		// The clues may lead to another solution than the one that is shown.
		if !f.solved() || f.solution[clue.Cell] == clue.Digit {
			b.Marks[clue.Cell], b.Filled[clue.Cell] = render.Added, clue.Digit
		} else {
			b.Marks[clue.Cell] = render.Focus
		}
	}
	return b
}

func mark(b *render.Board, cells []solver.Cell, m render.Mark) {
	for _, cell := range cells {
		b.Marks[cell] = m
	}
}

// clash answers for a grid that repeats a digit in a house.
func (c *call) clash(g solver.Grid, headlineKey string) error {
	board := &render.Board{Givens: g}
	for _, clash := range g.Clashes() {
		mark(board, clash.Cells, render.Wrong)
	}
	r := Reply{Picture: &Picture{board: board, Alt: c.say.p.Text("alt-clash")}}
	r.line(bold(c.say.p.Text(headlineKey)))
	r.line(plain(c.say.clashes(g)))
	return c.reply(r)
}

// outOfTime says that a search other than a count was cut short.
func (c *call) outOfTime() error {
	return c.refuse(c.say.p.Fill("out-of-time", locale.Fill{"Limit": c.say.duration(c.bot.options.TimeLimit)}))
}

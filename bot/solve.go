package bot

import (
	"context"
	"errors"
	"math/big"
	"time"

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

func (c *call) revealButton(g solver.Grid) Button {
	return c.button("button-reveal", revealVerb, pack(g))
}
func (c *call) countButton(g solver.Grid) Button { return c.button("button-count", countVerb, pack(g)) }

func (c *call) revealPressed(ctx context.Context) error { return c.pressed(ctx, (*call).solveGrid) }
func (c *call) countPressed(ctx context.Context) error  { return c.pressed(ctx, (*call).countGrid) }

func (c *call) solveGrid(ctx context.Context, g solver.Grid) error {
	if len(g.Clashes()) > 0 {
		return c.clash(g, "no-solution")
	}
	b := c.budget()
	f := finding{puzzle: g, tally: solver.Tally{Count: new(big.Int)}}
	findLevel := func(ctx context.Context) bool {
		level, err := logic.LevelOf(ctx, g)
		if err == nil {
			f.level = c.say.Level(level)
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

// outOfTime says that a search other than a count was cut short.
func (c *call) outOfTime() error {
	return c.tell(c.say.Limited("out-of-time", c.bot.options.TimeLimit))
}

package bot

import (
	"cmp"
	"context"
	"math/rand/v2"

	"sudokubot/bot/internal/locale"
	"sudokubot/render"
	"sudokubot/solver"
	"sudokubot/solver/generate"
	"sudokubot/solver/logic"
)

func levelNames() []string {
	var names []string
	for l := logic.Easy; l <= logic.Extreme; l++ {
		names = append(names, l.String())
	}
	return names
}

func (c *call) newPuzzle(ctx context.Context) error {
	p := c.say.p
	level, err := logic.ParseLevel(cmp.Or(c.args, logic.Medium.String()))
	if err != nil {
		return c.refuse(p.Fill("unknown-level", locale.Fill{"Levels": p.Or(levelNames())}))
	}
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	var g solver.Grid
	err = context.DeadlineExceeded
	b := c.budget()
	b.middle = b.left // no level takes long, so it need never wait behind counts
	b.need(ctx, func(ctx context.Context) bool {
		g, err = generate.Puzzle(ctx, level, rng)
		return err == nil
	})
	if err != nil {
		return c.outOfTime()
	}
	r := Reply{
		Picture: &Picture{board: &render.Board{Givens: g}, Alt: p.Text("alt-new")},
		Buttons: []Button{
			c.say.playButton(g),
			c.hintButton("button-hint", hint{grid: g, stage: whereStage}),
			c.button("button-reveal", revealVerb, pack(g)),
		},
	}
	r.line(bold(p.Text("new-title")), plain(p.Text("detail-separator")+c.say.level(level)))
	r.line(code(g.String()))
	return c.reply(r)
}

func (c *call) revealPressed(ctx context.Context) error { return c.pressed(ctx, (*call).solveGrid) }

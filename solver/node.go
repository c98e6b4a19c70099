package solver

import (
	"context"

	"sudokubot/solver/internal/search"
)

// A node is a grid together with what propagation makes of it: the search
// resumes from the state, and the band counter starts from the grid.
type node struct {
	grid  Grid
	state search.State
}

// newNode returns false if g's givens lead to a contradiction.
func newNode(g Grid) (node, bool) {
	state, ok := search.New((*[81]uint8)(&g))
	return node{g, state}, ok
}

// with returns p with one more clue, or false on a contradiction.
func (p *node) with(c Cell, digit uint8) (node, bool) {
	next := *p
	next.grid[c] = digit
	ok := next.state.Place(int(c), digit)
	return next, ok
}

// digits returns the candidates of c.
func (p *node) digits(c Cell) Digits { return Digits(p.state.Candidates(int(c)) << 1) }

// allows reports whether e is still a candidate.
func (p *node) allows(e Candidate) bool { return p.digits(e.Cell).Has(e.Digit) }

// undecided reports whether e is one of several candidates of its cell.
func (p *node) undecided(e Candidate) bool { return p.allows(e) && p.digits(e.Cell).Len() > 1 }

// widest returns the first cell with the most candidates, where a clue rules
// out the most.
func (p *node) widest() Cell {
	var widest Cell
	for c := range Cell(81) {
		if p.digits(c).Len() > p.digits(widest).Len() {
			widest = c
		}
	}
	return widest
}

// probe reports whether p has a solution. The witness is a solution if the
// search met one, and the zero Grid if only the band counter could tell. That
// knows nothing of removed candidates, so where there are any, only a witness is proof.
func (p *node) probe(ctx context.Context) (witness Grid, solvable bool, err error) {
	if err := ctx.Err(); err != nil {
		return Grid{}, false, err
	}
	r := p.state.Count(ctx, search.Limits{Solutions: 1, Guesses: shortSearch})
	switch {
	case r.Solutions > 0:
		return r.First, true, nil
	case r.Complete:
		return Grid{}, false, nil
	}
	n, exact, _ := countBands(ctx, p.grid, 1)
	if n == 0 && !exact {
		return Grid{}, false, ctx.Err()
	}
	return Grid{}, n > 0, nil
}

// anySolution returns some solution of p, the same one each time.
func (p *node) anySolution(ctx context.Context) (solution Grid, solvable bool, err error) {
	solution, solvable, err = p.probe(ctx)
	if solvable && solution == (Grid{}) {
		_, err = list(ctx, *p, 0, Grid{}, func(g Grid) bool {
			solution = g
			return false
		})
	}
	return solution, solution != Grid{}, err
}

package solver

import (
	"cmp"
	"context"
	"slices"

	"sudokubot/solver/internal/search"
)

// An aim is the solution that added clues must come from, or the empty grid for any.
type aim Grid

// aimAt returns solution as an aim, if it solves g.
func aimAt(g, solution Grid) aim {
	if _, ok := newNode(solution); !ok || solution.Clues() < len(solution) {
		return aim{}
	}
	for c, digit := range g {
		if digit != 0 && digit != solution[c] {
			return aim{}
		}
	}
	return aim(solution)
}

func (a *aim) allows(clue Candidate) bool { return a[clue.Cell] == 0 || a[clue.Cell] == clue.Digit }

// additions returns clues that together make g unique, in reading order. Enough
// holds those that do so alone.
func additions(ctx context.Context, g Grid, enough []Candidate, a aim) ([]Candidate, error) {
	if i := slices.IndexFunc(enough, a.allows); i >= 0 {
		return []Candidate{enough[i]}, nil
	}
	p, _ := newNode(g)
	var clues []Candidate
	for unique := false; !unique; {
		var clue Candidate
		var err error
		if clue, unique, err = nextClue(ctx, &p, &a); err != nil {
			return nil, err
		}
		clues = append(clues, clue)
		p, _ = p.with(clue.Cell, clue.Digit)
		g[clue.Cell] = clue.Digit
	}
	// Later clues may have made earlier ones needless.
	needed := clues[:0]
	for _, clue := range clues {
		g[clue.Cell] = 0
		switch n, err := countToTwo(ctx, g); {
		case err != nil:
			return nil, err
		case n > 1:
			g[clue.Cell] = clue.Digit
			needed = append(needed, clue)
		}
	}
	slices.SortFunc(needed, func(a, b Candidate) int { return cmp.Compare(a.Cell, b.Cell) })
	return needed, nil
}

// listable is how many solutions nextClue looks at.
const listable = 5000

// nextClue picks a clue that leaves p, which has several solutions, with few,
// and reports whether it leaves one.
func nextClue(ctx context.Context, p *node, a *aim) (clue Candidate, unique bool, err error) {
	var seen [81][10]uint32
	limits := search.Limits{Solutions: listable, Guesses: 4 * listable}
	r := search.Each(ctx, (*[81]uint8)(&p.grid), limits, func(solution *[81]uint8) bool {
		for c, digit := range solution {
			seen[c][digit]++
		}
		return true
	})
	if r.Complete {
		fewest := uint32(listable)
		for c := range Cell(81) {
			for digit := range p.digits(c).All() {
				if n := seen[c][digit]; 0 < n && n < fewest && a.allows(Candidate{c, digit}) {
					clue, fewest = Candidate{c, digit}, n
				}
			}
		}
		return clue, fewest == 1, nil
	}
	solution := Grid(*a)
	if solution == (Grid{}) {
		if solution, _, err = p.anySolution(ctx); err != nil {
			return Candidate{}, false, err
		}
	}
	c := p.widest()
	g := p.grid
	g[c] = solution[c]
	n, err := countToTwo(ctx, g)
	return Candidate{c, solution[c]}, n == 1, err
}

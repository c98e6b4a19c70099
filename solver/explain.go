package solver

import (
	"cmp"
	"context"
	"slices"

	"sudokubot/solver/internal/search"
)

// An Explanation says what a setter can do about a grid. A list is nil if it
// does not apply or was not finished in time; it is never partial, and a
// finished empty list is not nil. None applies to a grid whose givens clash.
type Explanation struct {
	// With no solution: the givens any one of which, removed, makes the grid
	// solvable. The first RemoveUnique of them leave it unique. Each of the two
	// groups is in reading order.
	Remove       []Cell
	RemoveUnique int

	// With several solutions: the cells in which they differ, and clues that
	// together make the grid unique. Add is a single clue whenever one is
	// enough; otherwise it is small, and none of it can be left out.
	Varying []Cell
	Add     []Candidate

	// With one solution: the givens that can each be removed and leave it unique.
	Redundant []Cell

	// Complete is false if the context ended first.
	Complete bool
}

// Explain diagnoses g. A complete explanation depends on g alone.
func Explain(ctx context.Context, g Grid) Explanation {
	var e Explanation
	if len(g.Clashes()) > 0 {
		e.Complete = true
		return e
	}
	n, err := countToTwo(ctx, g)
	switch {
	case err != nil:
	case n == 0:
		var unique, several []Cell
		if unique, several, err = removals(ctx, g); err == nil {
			e.Remove, e.RemoveUnique = unique, len(unique)
			e.Remove = append(e.Remove, several...)
		}
	case n == 1:
		e.Redundant, _, err = removals(ctx, g)
	default:
		p, _ := newPosition(g)
		if e.Varying, err = varying(ctx, &p); err == nil {
			e.Add, err = additions(ctx, p)
		}
	}
	e.Complete = err == nil
	return e
}

// countToTwo returns 0, 1, or 2 for several solutions.
func countToTwo(ctx context.Context, g Grid) (uint64, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	n, exact := CountUpTo(ctx, g, 2)
	if n < 2 && !exact {
		return 0, ctx.Err()
	}
	return n, nil
}

// removals returns the givens without which g has one solution, and those
// without which it has several.
func removals(ctx context.Context, g Grid) (unique, several []Cell, err error) {
	unique = []Cell{}
	for c := range Cell(81) {
		if g[c] == 0 {
			continue
		}
		without := g
		without[c] = 0
		switch n, err := countToTwo(ctx, without); {
		case err != nil:
			return nil, nil, err
		case n == 1:
			unique = append(unique, c)
		case n == 2:
			several = append(several, c)
		}
	}
	return unique, several, nil
}

// varying returns the cells in which the solutions of p differ.
func varying(ctx context.Context, p *position) ([]Cell, error) {
	base, _, err := p.anySolution(ctx)
	if err != nil {
		return nil, err
	}
	var cells []Cell
	var varies [81]bool
	for c := range Cell(81) {
		for digit := range p.digits(c) {
			if varies[c] || digit == base[c] {
				continue
			}
			next, ok := p.with(c, digit)
			if !ok {
				continue
			}
			other, ok, err := next.anySolution(ctx)
			if err != nil {
				return nil, err
			}
			for i := range other {
				varies[i] = varies[i] || ok && other[i] != base[i]
			}
		}
		if varies[c] {
			cells = append(cells, c)
		}
	}
	return cells, nil
}

// additions returns clues that together make p unique, in reading order.
func additions(ctx context.Context, p position) ([]Candidate, error) {
	g := p.grid
	var clues []Candidate
	for unique := false; !unique; {
		var clue Candidate
		var err error
		// Only a first clue must be found whenever it is enough on its own.
		if clue, unique, err = nextClue(ctx, &p, len(clues) == 0); err != nil {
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
// and reports whether it leaves one. If thorough, it finds a clue that leaves
// one even where the solutions are too many to list.
func nextClue(ctx context.Context, p *position, thorough bool) (clue Candidate, unique bool, err error) {
	var seen [81][10]uint32
	limits := search.Limits{Solutions: listable, Guesses: 4 * listable}
	r := search.Each(ctx, (*[81]uint8)(&p.grid), limits, func(solution *[81]uint8) bool {
		for c, digit := range solution {
			seen[c][digit]++
		}
		return true
	})
	fewest := uint32(listable)
	for c := range Cell(81) {
		for digit := range p.digits(c) {
			switch n := seen[c][digit]; {
			case r.Complete && 0 < n && n < fewest:
				clue, fewest = Candidate{c, digit}, n
			case !r.Complete && thorough && n < 2:
				g := p.grid
				g[c] = digit
				if n, err := countToTwo(ctx, g); n == 1 || err != nil {
					return Candidate{c, digit}, true, err
				}
			}
		}
	}
	if r.Complete {
		return clue, fewest == 1, nil
	}
	solution, _, err := p.anySolution(ctx)
	if err != nil {
		return Candidate{}, false, err
	}
	c := p.widest()
	g := p.grid
	g[c] = solution[c]
	n, err := countToTwo(ctx, g)
	return Candidate{c, solution[c]}, n == 1, err
}

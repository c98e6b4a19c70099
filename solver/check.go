package solver

import (
	"cmp"
	"context"
	"math/big"
	"slices"
)

// A Verdict marks an attempt at a puzzle. Its lists are in reading order.
type Verdict struct {
	// Correct is true if the attempt is finished, valid and true to the givens.
	Correct bool

	// Changed holds the givens in which the attempt has another digit. A given
	// left blank is not changed: it still binds the other cells, and it counts
	// towards Blank.
	Changed []Cell

	// Wrong holds the other filled cells that differ from the solution. With
	// several solutions it is empty if the attempt extends to any of them, and
	// otherwise marks the differences from the nearest that a bounded search
	// finds; none of them could stay. If the puzzle itself has no solution
	// there is nothing to mark against, and Wrong is empty.
	Wrong []Cell

	// Lost holds the empty cells whose pencil marks lack the solution's digit,
	// if the marks count as the candidates. With several solutions it is empty
	// if any fits the marks and the entries that are not Wrong. A digit that a
	// wrong entry rules out is no second mistake. Only [CheckPosition] sets it.
	Lost []Cell

	// Blank is the number of empty cells in the attempt.
	Blank int

	// Rank is a correct answer's place among the solutions in reading order,
	// from 1. It is 0 if it could not be proved in time or does not fit.
	Rank uint64

	// Complete is false if the context ended before Wrong and Lost were settled.
	Complete bool
}

// Check marks answer, a finished or part-filled attempt at puzzle.
func Check(ctx context.Context, puzzle, answer Grid) Verdict {
	v := Verdict{Blank: len(answer) - answer.Clues()}
	var entries []Candidate
	for c := range Cell(81) {
		switch {
		case answer[c] == 0 || answer[c] == puzzle[c]:
		case puzzle[c] != 0:
			v.Changed = append(v.Changed, c)
		default:
			entries = append(entries, Candidate{c, answer[c]})
		}
	}
	if v.Blank == 0 && v.Changed == nil {
		if _, v.Correct = newNode(answer); v.Correct {
			v.Rank, v.Complete = rank(ctx, puzzle, answer), true
			return v
		}
	}

	// Entries that clash are the likeliest to be wrong, so they yield to the rest.
	var clashes [81]int
	for _, clash := range answer.Clashes() {
		for _, c := range clash.Cells {
			clashes[c]++
		}
	}
	slices.SortStableFunc(entries, func(a, b Candidate) int { return cmp.Compare(clashes[a.Cell], clashes[b.Cell]) })
	solution, solvable, err := nearest(ctx, puzzle, entries)
	if solvable {
		for _, e := range entries {
			if solution[e.Cell] != e.Digit {
				v.Wrong = append(v.Wrong, e.Cell)
			}
		}
		slices.Sort(v.Wrong)
	}
	v.Complete = err == nil
	return v
}

// CheckPosition marks p's entries and pencil marks against its own givens.
func CheckPosition(ctx context.Context, p Position) Verdict {
	v := Check(ctx, p.Givens, p.Grid())
	if v.Complete && p.Marked() {
		sound := p.Grid()
		for _, wrong := range v.Wrong {
			for c := range Cell(81) {
				if p.Marks[c] != 0 && (c.Row() == wrong.Row() || c.Column() == wrong.Column() || c.Box() == wrong.Box()) {
					p.Marks[c] = p.Marks[c].With(sound[wrong])
				}
			}
			sound[wrong] = 0
		}
		var err error
		v.Lost, err = lost(ctx, sound, &p.Marks)
		v.Complete = err == nil
	}
	return v
}

// lost holds each marked cell of g to its marks in turn, and returns those for
// which that leaves no solution.
func lost(ctx context.Context, g Grid, marks *[81]Digits) (cells []Cell, err error) {
	p, ok := newNode(g)
	if !ok {
		return nil, nil
	}
	if _, ok, err = p.anySolution(ctx); !ok {
		return nil, err
	}
	for c := range Cell(81) {
		if g[c] != 0 || marks[c] == 0 {
			continue
		}
		next, ok := p, true
		for d := range (AllDigits &^ marks[c]).All() {
			ok = ok && next.state.Remove(int(c), d)
		}
		if ok {
			if _, ok, err = next.anySolution(ctx); err != nil {
				return nil, err
			}
		}
		if ok {
			p = next
		} else {
			cells = append(cells, c)
		}
	}
	return cells, nil
}

// rank returns one more than the number of solutions that come before answer,
// or 0. Those solutions agree with answer up to some cell and hold a lesser
// digit there, so they can be counted a cell and a digit at a time.
func rank(ctx context.Context, puzzle, answer Grid) uint64 {
	total := big.NewInt(1)
	p, _ := newNode(puzzle)
	for c := Cell(0); !p.state.Solved(); c++ {
		for digit := range p.digits(c).All() {
			if digit >= answer[c] {
				break
			}
			before := p.grid
			before[c] = digit
			if n := countExactly(ctx, before); n == nil || !total.Add(total, n).IsUint64() {
				return 0
			}
		}
		p, _ = p.with(c, answer[c])
	}
	return total.Uint64()
}

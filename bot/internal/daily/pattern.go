package daily

import (
	"math/bits"

	"sudokubot/bot/internal/store"
	"sudokubot/solver"
)

// A cellSet has a bit for each of the 81 cells.
type cellSet struct{ lo, hi uint64 }

func (s cellSet) len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

func (s cellSet) and(t cellSet) cellSet { return cellSet{s.lo & t.lo, s.hi & t.hi} }

// planes hold a grid as the four bits of its digits, so that two grids are
// compared in a few word operations.
type planes [4]cellSet

func planesOf(g solver.Grid) (p planes) {
	for cell, digit := range g {
		for bit := range p {
			if on := uint64(digit >> bit & 1); cell < 64 {
				p[bit].lo |= on << cell
			} else {
				p[bit].hi |= on << (cell - 64)
			}
		}
	}
	return p
}

func (p *planes) filled() cellSet {
	return cellSet{p[0].lo | p[1].lo | p[2].lo | p[3].lo, p[0].hi | p[1].hi | p[2].hi | p[3].hi}
}

// same returns the cells in which p and q hold the same.
func (p *planes) same(q *planes) cellSet {
	return cellSet{
		^((p[0].lo ^ q[0].lo) | (p[1].lo ^ q[1].lo) | (p[2].lo ^ q[2].lo) | (p[3].lo ^ q[3].lo)),
		^((p[0].hi ^ q[0].hi) | (p[1].hi ^ q[1].hi) | (p[2].hi ^ q[2].hi) | (p[3].hi ^ q[3].hi)),
	}
}

// A pattern is what a copy of one puzzle is recognised by.
type pattern struct {
	solution planes
	givens   cellSet
	enough   int // two thirds of the givens
}

func patternOf(b store.Prepared) pattern {
	givens := planesOf(b.Givens)
	return pattern{solution: planesOf(b.Solution), givens: givens.filled(), enough: b.Givens.Clues() * 2 / 3}
}

// firstCopy returns the index of the first pattern that p is a copy of, or -1.
//
// A digit of an unrelated grid agrees with a solution one time in nine. A copy
// is a grid that agrees far more often than that, anywhere: 15 digits of 17,
// rising to 44 of 81. Or it has two thirds of the givens and contradicts at
// most one, whatever else it holds.
func (p *planes) firstCopy(patterns []pattern) int {
	filled := p.filled()
	mostly := 15 + max(filled.len()-17, 0)*29/64
	for i := range patterns {
		q := &patterns[i]
		right := p.same(&q.solution).and(filled)
		n := right.len()
		if n >= mostly {
			return i
		}
		if n >= q.enough {
			if kept := right.and(q.givens).len(); kept >= q.enough && filled.and(q.givens).len()-kept <= 1 {
				return i
			}
		}
	}
	return -1
}

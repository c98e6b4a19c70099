package daily

import (
	"math/bits"
	"slices"
	"sync"
	"time"

	"sudokubot/bot/internal/store"
	"sudokubot/solver"
)

// Guarded returns the open puzzle that g, asked about in place, is a copy of:
// part-filled, with some mistakes, finished, or short of up to a third of its
// givens. A generated puzzle is guarded everywhere, an admin's only in its own
// chat or server. It does not touch the database.
func (s *Service) Guarded(place Place, g solver.Grid) (Puzzle, bool) {
	asked, now := planesOf(g), s.now()
	return s.guard.find(func(from []pattern) int { return asked.firstCopy(from) }, func(p *store.Puzzle) bool {
		return p.Closes.After(now) && (!p.Own || together(p.Place, place))
	})
}

// Leaked returns the puzzle, open in the chat or server of place, that digits
// answer or nearly answer, with the rows in either order. It does not touch
// the database.
func (s *Service) Leaked(place Place, digits [18]uint8) (Puzzle, bool) {
	now := s.now()
	return s.guard.find(func([]pattern) int { return 0 }, func(p *store.Puzzle) bool {
		return together(p.Place, place) && p.Closes.After(now) && closeness(p.Board, digits) >= nearlyRight
	})
}

// AnswersAny reports whether two rows or a grid are the right answer to any
// puzzle that is open on a platform. It does not touch the database.
func (s *Service) AnswersAny(platform string, digits []uint8) bool {
	now := s.now()
	_, found := s.guard.find(func([]pattern) int { return 0 }, func(p *store.Puzzle) bool {
		right, _ := mark(p.Board, digits) // an incomplete answer is not right
		return right && p.Place.Platform == platform && p.Closes.After(now)
	})
	return found
}

// SetFor reports whether place is in the chat or server that p was posted in.
func (p Puzzle) SetFor(place Place) bool { return together(p.Place, place) }

// together reports whether two places share a chat or a server.
func together(a, b Place) bool {
	return (a.Chat == b.Chat || a.Server != "" && a.Server == b.Server) && a.Platform == b.Platform
}

// nearlyRight is how many of the 18 digits make an attempt at one puzzle
// unmistakable. Chance gives 2.
const nearlyRight = 13

// closeness counts the digits that agree with b's answer, with the rows in either order.
func closeness(b store.Board, digits [18]uint8) int {
	var straight, swapped int
	for i, d := range rowDigits(b.Solution, b.Rows) {
		if d == digits[i] {
			straight++
		}
		if d == digits[(i+9)%18] {
			swapped++
		}
	}
	return max(straight, swapped)
}

// A guard is the index of open puzzles.
type guard struct {
	mu       sync.RWMutex
	patterns []pattern // apart from puzzles, so that a scan stays in the cache
	puzzles  []*store.Puzzle
	index    map[string]int // by token
}

func newGuard() *guard { return &guard{index: map[string]int{}} }

// find returns the first puzzle that skip stops at and accept agrees to. Skip
// returns the index of the first pattern worth a look, or -1.
func (g *guard) find(skip func([]pattern) int, accept func(*store.Puzzle) bool) (Puzzle, bool) {
	g.mu.RLock()
	defer g.mu.RUnlock()
	for i := 0; i < len(g.patterns); i++ {
		n := skip(g.patterns[i:])
		if n < 0 {
			break
		}
		if i += n; accept(g.puzzles[i]) {
			return puzzleOf(*g.puzzles[i]), true
		}
	}
	return Puzzle{}, false
}

// put adds puzzles, or updates those that are there.
func (g *guard) put(puzzles ...store.Puzzle) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, p := range puzzles {
		if i, ok := g.index[p.Token]; ok {
			g.puzzles[i] = &p
			continue
		}
		g.index[p.Token] = len(g.puzzles)
		g.puzzles = append(g.puzzles, &p)
		g.patterns = append(g.patterns, patternOf(p.Board))
	}
}

func (g *guard) drop(token string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if i, ok := g.index[token]; ok {
		g.remove(i)
	}
}

// expire drops the puzzles that closed without a visit.
func (g *guard) expire(now time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for i, p := range slices.Backward(g.puzzles) {
		if !p.Closes.After(now) {
			g.remove(i)
		}
	}
}

func (g *guard) remove(i int) {
	last := len(g.puzzles) - 1
	g.index[g.puzzles[last].Token] = i
	delete(g.index, g.puzzles[i].Token)
	g.puzzles[i], g.patterns[i] = g.puzzles[last], g.patterns[last]
	g.puzzles[last] = nil
	g.puzzles, g.patterns = g.puzzles[:last], g.patterns[:last]
}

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

func patternOf(b store.Board) pattern {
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

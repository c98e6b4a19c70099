package daily

import (
	"slices"
	"sync"
	"time"

	"sudokubot/bot/internal/canon"
	"sudokubot/bot/internal/store"
	"sudokubot/solver"
)

// Guarded returns the open puzzle that g, asked about in place, is a copy of:
// part-filled, with some mistakes, finished, or short of up to a third of its
// givens. A generated puzzle is guarded everywhere, an admin's only in its own
// chat or server and where [Service.GuardIn] says. It does not touch the database.
func (s *Service) Guarded(place Place, g solver.Grid) (Puzzle, bool) {
	asked := planesOf(g)
	return s.guard.find(asked.firstCopy, s.guard.applies(place, s.now()))
}

// GuardIn guards an admin's puzzle in the chat of a player's board too. That
// lasts across restarts for as long as the board does.
func (s *Service) GuardIn(p Puzzle, place Place) {
	if p.Own {
		s.guard.extend(p.Token, place.Chat)
	}
}

// Leaked returns the puzzle, open in the chat or server of place, that digits
// answer or nearly answer, with the rows in either order. It does not touch
// the database.
func (s *Service) Leaked(place Place, digits [18]uint8) (Puzzle, bool) {
	now := s.now()
	return s.guard.find(skipNone, func(p *store.Puzzle) bool {
		return together(p.Place, place) && p.Closes.After(now) && closeness(p.Prepared, digits) >= nearlyRight
	})
}

// AnswersAny reports whether two rows or a grid are the right answer to any
// puzzle that is open on a platform. It does not touch the database.
func (s *Service) AnswersAny(platform string, digits []uint8) bool {
	now := s.now()
	_, found := s.guard.find(skipNone, func(p *store.Puzzle) bool {
		right, _ := mark(p.Prepared, digits) // an incomplete answer is not right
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
func closeness(b store.Prepared, digits [18]uint8) int {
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
	index    map[string]int             // by token
	shapes   map[uint64][]string        // tokens, by the fingerprint of the solution
	boards   map[string]map[string]bool // by token, the chats that hold a board of an admin's puzzle
}

func newGuard() *guard {
	return &guard{index: map[string]int{}, shapes: map[uint64][]string{}, boards: map[string]map[string]bool{}}
}

// applies returns the test for a puzzle that is guarded in place at that time.
// It needs the lock.
func (g *guard) applies(place Place, now time.Time) func(*store.Puzzle) bool {
	return func(p *store.Puzzle) bool {
		return p.Closes.After(now) &&
			(!p.Own || together(p.Place, place) || p.Place.Platform == place.Platform && g.boards[p.Token][place.Chat])
	}
}

func (g *guard) extend(token, chat string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, open := g.index[token]; !open {
		return
	}
	if g.boards[token] == nil {
		g.boards[token] = map[string]bool{}
	}
	g.boards[token][chat] = true
}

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

func skipNone([]pattern) int { return 0 }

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
		g.patterns = append(g.patterns, patternOf(p.Prepared))
		key := canon.Fingerprint(p.Solution)
		g.shapes[key] = append(g.shapes[key], p.Token)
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
	p, last := g.puzzles[i], len(g.puzzles)-1
	key := canon.Fingerprint(p.Solution)
	if g.shapes[key] = slices.DeleteFunc(g.shapes[key], func(token string) bool { return token == p.Token }); len(g.shapes[key]) == 0 {
		delete(g.shapes, key)
	}
	g.index[g.puzzles[last].Token] = i
	delete(g.index, p.Token)
	delete(g.boards, p.Token)
	g.puzzles[i], g.patterns[i] = g.puzzles[last], g.patterns[last]
	g.puzzles[last] = nil
	g.puzzles, g.patterns = g.puzzles[:last], g.patterns[:last]
}

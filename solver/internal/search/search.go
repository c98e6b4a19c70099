// Package search is the backtracking search behind package solver.
package search

import (
	"context"
	"math/bits"
)

// Limits cuts a search short. A zero field sets no limit.
type Limits struct {
	Solutions uint64 // stop on finding this many
	Guesses   uint64 // stop rather than guess more often than this
}

// A Result is what a search proved.
type Result struct {
	Solutions uint64    // how many were found: all there are, if Complete
	Complete  bool      // the whole tree was searched
	First     [81]uint8 // some solution, if any was found
}

// Count counts the solutions of g, in which 0 is a blank.
func Count(ctx context.Context, g *[81]uint8, lim Limits) Result {
	return Each(ctx, g, lim, nil)
}

// Each passes the solutions of g to visit, in no particular order, until visit
// returns false. The grid that visit receives is valid only during the call.
func Each(ctx context.Context, g *[81]uint8, lim Limits, visit func(*[81]uint8) bool) Result {
	s, ok := New(g)
	if !ok {
		return Result{Complete: true}
	}
	w := walker{lim: lim}
	w.Complete = w.walk(ctx, s, visit)
	return w.Result
}

// Count counts the solutions of s, which it leaves unchanged.
func (s *State) Count(ctx context.Context, lim Limits) Result {
	w := walker{lim: lim}
	w.Complete = w.walk(ctx, *s, nil)
	return w.Result
}

type walker struct {
	Result
	lim     Limits
	guesses uint64
}

func (w *walker) walk(ctx context.Context, s State, visit func(*[81]uint8) bool) bool {
	for !s.Solved() {
		w.guesses++
		if w.lim.Guesses != 0 && w.guesses > w.lim.Guesses || w.guesses%4096 == 0 && ctx.Err() != nil {
			return false
		}
		cell, fewest := 0, 10
		for c := 0; c < 81 && fewest > 2; c++ {
			if n := bits.OnesCount16(s.Candidates(c)); n > 1 && n < fewest {
				cell, fewest = c, n
			}
		}
		digit := uint8(bits.Len16(s.Candidates(cell)))
		if t := s; t.Place(cell, digit) && !w.walk(ctx, t, visit) {
			return false
		}
		if !s.Remove(cell, digit) {
			return true
		}
	}
	w.Solutions++
	if w.Solutions == 1 {
		w.First = s.grid()
	}
	if visit != nil {
		if g := s.grid(); !visit(&g) {
			return false
		}
	}
	return w.Solutions != w.lim.Solutions
}

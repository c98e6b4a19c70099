package search

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// TestStateFollowsItsSolutions takes random steps, and keeps beside the state
// the naive solver's list of the solutions that agree with them.
func TestStateFollowsItsSolutions(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 150 {
		g := randomGrid(rng, 30+rng.IntN(6))
		solutions := solutionSet(g)
		s, ok := New(&g)
		for ok {
			checkState(t, &s, solutions)
			if s.Solved() {
				break
			}
			cell, digit, place := rng.IntN(81), uint8(1+rng.IntN(9)), rng.IntN(2) == 0
			if candidates := s.Candidates(cell); bits.OnesCount16(candidates) == 1 || candidates>>(digit-1)&1 == 0 {
				continue
			}
			if place {
				ok = s.Place(cell, digit)
			} else {
				ok = s.Remove(cell, digit)
			}
			for solution := range solutions {
				if (solution[cell] == digit) != place {
					delete(solutions, solution)
				}
			}
		}
		if !ok && len(solutions) > 0 {
			t.Fatalf("from %v: a contradiction with %d solutions left", g, len(solutions))
		}
	}
}

func checkState(t *testing.T, s *State, solutions map[[81]uint8]bool) {
	t.Helper()
	before := *s
	if got := s.Count(t.Context(), Limits{}); got.Solutions != uint64(len(solutions)) || !got.Complete {
		t.Fatalf("Count = %d, %t; want %d, true", got.Solutions, got.Complete, len(solutions))
	}
	if *s != before {
		t.Fatal("Count changed the state")
	}
	total := 0
	for cell := range 81 {
		total += bits.OnesCount16(s.Candidates(cell))
		for solution := range solutions {
			if s.Candidates(cell)>>(solution[cell]-1)&1 == 0 {
				t.Fatalf("Candidates(%d) = %09b; want it to include %d", cell, s.Candidates(cell), solution[cell])
			}
		}
	}
	if s.Solved() != (total == 81) {
		t.Fatalf("Solved = %t with %d candidates", s.Solved(), total)
	}
}

func TestStepsOnASolvedCell(t *testing.T) {
	g := parse(t, inkala) // its first cell is an 8
	start, _ := New(&g)
	for _, tt := range []struct {
		name  string
		step  func(*State, int, uint8) bool
		digit uint8
		want  bool
	}{
		{"placing its digit changes nothing", (*State).Place, 8, true},
		{"removing another changes nothing", (*State).Remove, 1, true},
		{"placing another is a contradiction", (*State).Place, 1, false},
		{"removing its digit is a contradiction", (*State).Remove, 8, false},
	} {
		t.Run(tt.name, func(t *testing.T) {
			s := start
			if got := tt.step(&s, 0, tt.digit); got != tt.want || got && s != start {
				t.Errorf("step = %t, changed %t; want %t", got, s != start, tt.want)
			}
		})
	}
}

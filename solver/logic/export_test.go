package logic

import "sudokubot/solver"

// Instances returns the steps of technique t in a position, whether or not an
// easier step exists. The position is g with all its candidates but removed.
func Instances(t Technique, g solver.Grid, removed []solver.Candidate) []Step {
	b := newBoard(g)
	b.apply(&Step{Eliminate: removed})
	var steps []Step
	keep := func(s *Step) bool {
		if s.Technique == t {
			b.illustrate(s)
			steps = append(steps, *s)
		}
		return true
	}
	if XCycle <= t && t <= ContinuousLoop {
		for _, kind := range chainKinds {
			b.searchChains(kind, &unbounded, func(c chainFind) {
				if b.chainName(c) == t {
					keep(b.chainStep(c))
				}
			})
		}
		return steps
	}
	for _, r := range ladder {
		// The slow rungs come last, and so do their techniques.
		if steps == nil && (t >= AlignedTripleExclusion || r.floor < 65) {
			r.find(b, keep)
		}
	}
	return steps
}

var LengthBonus = lengthBonus

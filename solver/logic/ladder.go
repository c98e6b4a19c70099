package logic

import (
	"context"
	"iter"
)

// A finder yields the steps of one technique that place or remove something,
// the one to apply first. It leaves to illustrate what only a hint needs.
type finder func(b *board, yield func(*Step) bool)

// A rung is a finder and the lowest rating that it gives.
type rung struct {
	floor int
	find  finder
}

// ladder lists the rungs in the order in which they are tried.
var ladder = []rung{
	{10, fullHouses},
	{12, hiddenSingles},
	{17, directLocks(DirectPointing, 17)},
	{19, directLocks(DirectClaiming, 19)},
	{20, directHiddenSubsets(DirectHiddenPair, 20, 2)},
	{23, nakedSingles},
	{25, directHiddenSubsets(DirectHiddenTriple, 25, 3)},
	{26, lockedCandidates(Pointing, 26)},
	{28, lockedCandidates(Claiming, 28)},
	{30, nakedSubsets(NakedPair, 30, 2)},
	{32, fish(XWing, 32, 2)},
	{34, hiddenSubsets(HiddenPair, 34, 2)},
	{36, nakedSubsets(NakedTriple, 36, 3)},
	{38, fish(Swordfish, 38, 3)},
	{40, hiddenSubsets(HiddenTriple, 40, 3)},
	{42, wings(XYWing, 42, 2)},
	{44, wings(XYZWing, 44, 3)},
	{45, uniqueLoops},
	{50, nakedSubsets(NakedQuad, 50, 4)},
	{52, fish(Jellyfish, 52, 4)},
	{54, hiddenSubsets(HiddenQuad, 54, 4)},
	{56, bugs},
	{62, alignedExclusions(AlignedPairExclusion, 62, 2)},
	{65, chains},
	{75, alignedExclusions(AlignedTripleExclusion, 75, 3)},
	{75, nishio},
	{80, staticForcingChains},
	{85, dynamicForcingChains},
}

// beyondLadder is the lowest rating of the techniques that the ladder lacks.
const beyondLadder = 90

// climb solves b with the given rungs. It yields each step before applying it,
// and last an error if it cannot finish: ErrStuck, or that of ctx.
func (b *board) climb(ctx context.Context, rungs []rung) iter.Seq2[*Step, error] {
	return func(yield func(*Step, error) bool) {
		for !b.blanks.empty() {
			s, err := b.next(ctx, rungs)
			if !yield(s, err) || err != nil {
				return
			}
			b.apply(s)
		}
	}
}

// next returns the first step of the first rung that has one. No rung takes
// more than some milliseconds, so it looks at ctx only between them.
func (b *board) next(ctx context.Context, rungs []rung) (*Step, error) {
	var found *Step
	take := func(s *Step) bool {
		found = s
		return false
	}
	for _, r := range rungs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if r.find(b, take); found != nil {
			return found, nil
		}
	}
	return nil, ErrStuck
}

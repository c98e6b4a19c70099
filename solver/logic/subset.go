package logic

import "sudokubot/solver"

func subsetStep(r rung, h solver.House, slots, digits set, out []solver.Candidate) *Step {
	return &Step{
		Technique: r.technique,
		tenths:    r.tenths,
		Eliminate: out,
		Digits:    digits.list(),
		Houses:    []solver.House{h},
		Cells:     cellsAt(h, slots).list(),
	}
}

// nakedSubsets finds cells of a house with only as many digits among them, which
// they use up. It skips a house whose other blanks are fewer: they are a hidden
// subset that does the same work.
func nakedSubsets(b *board, r rung, yield func(*Step) bool) {
	for _, h := range scanOrder {
		if b.blanksIn(h).len() < 2*r.size {
			continue
		}
		members := b.digitsIn(h)
		if !combinations(members[:], r.size, r.size, func(slots, digits set) bool {
			out := b.candidates(houseSet[h].minus(cellsAt(h, slots)), digits)
			return out == nil || yield(subsetStep(r, h, slots, digits, out))
		}) {
			return
		}
	}
}

// hiddenSubsets finds digits with only as many places in a house among them,
// which they fill. It skips a house whose other blanks are a naked subset that
// is no larger.
func hiddenSubsets(b *board, r rung, yield func(*Step) bool) {
	for _, h := range scanOrder {
		if b.blanksIn(h).len() > 2*r.size && !combinations(b.slots[h][:], r.size, r.size, func(digits, slots set) bool {
			out := b.candidates(cellsAt(h, slots), ^digits)
			return out == nil || yield(subsetStep(r, h, slots, digits, out))
		}) {
			return
		}
	}
}

// directHiddenSubsets finds hidden subsets that leave another digit one place
// in their house.
func directHiddenSubsets(b *board, r rung, yield func(*Step) bool) {
	for _, h := range scanOrder {
		if b.blanksIn(h).len() > r.size && !combinations(b.slots[h][:], r.size, r.size, func(digits, slots set) bool {
			for d, places := range &b.slots[h] {
				left := places &^ slots
				if left == places || left.len() != 1 {
					continue
				}
				s := subsetStep(r, h, slots, digits, b.candidates(cellsAt(h, slots), 1<<d))
				s.Place = b.candidates(cellsAt(h, left), 1<<d)
				if !yield(s) {
					return false
				}
			}
			return true
		}) {
			return
		}
	}
}

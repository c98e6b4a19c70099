package logic

import "sudokubot/solver"

func subsetStep(t Technique, tenths int, h solver.House, slots, digits set, out []solver.Candidate) *Step {
	return &Step{
		Technique: t,
		Tenths:    tenths,
		Eliminate: out,
		Digits:    digits.list(),
		Houses:    []solver.House{h},
		Cells:     cellsAt(h, slots).list(),
	}
}

// nakedSubsets finds n cells of a house with only n digits among them, which
// they use up. In a house with under 2n blanks the other cells are a smaller
// hidden subset that does the same work, so that house is skipped.
func nakedSubsets(t Technique, tenths, n int) finder {
	return func(b *board, yield func(*Step) bool) {
		for _, h := range scanOrder {
			if b.blanksIn(h).len() < 2*n {
				continue
			}
			members := b.digitsIn(h)
			if !combinations(members[:], n, n, func(slots, digits set) bool {
				out := b.candidates(houseSet[h].minus(cellsAt(h, slots)), digits)
				return out == nil || yield(subsetStep(t, tenths, h, slots, digits, out))
			}) {
				return
			}
		}
	}
}

// hiddenSubsets finds n digits with only n places in a house among them, which
// they fill. It skips a house where the other cells are a naked subset that is
// no larger.
func hiddenSubsets(t Technique, tenths, n int) finder {
	return func(b *board, yield func(*Step) bool) {
		for _, h := range scanOrder {
			if b.blanksIn(h).len() > 2*n && !combinations(b.slots[h][:], n, n, func(digits, slots set) bool {
				out := b.candidates(cellsAt(h, slots), ^digits)
				return out == nil || yield(subsetStep(t, tenths, h, slots, digits, out))
			}) {
				return
			}
		}
	}
}

// directHiddenSubsets finds hidden subsets that leave another digit one place
// in their house.
func directHiddenSubsets(t Technique, tenths, n int) finder {
	return func(b *board, yield func(*Step) bool) {
		for _, h := range scanOrder {
			if b.blanksIn(h).len() > n && !combinations(b.slots[h][:], n, n, func(digits, slots set) bool {
				for d, places := range &b.slots[h] {
					left := places &^ slots
					if left == places || left.len() != 1 {
						continue
					}
					s := subsetStep(t, tenths, h, slots, digits, b.candidates(cellsAt(h, slots), 1<<d))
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
}

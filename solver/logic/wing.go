package logic

import "sudokubot/solver"

// wings finds a pivot with r.size candidates that sees the pincers xz and yz. If
// the pivot is x or y, a pincer is z; a pivot of three may be z itself.
func wings(b *board, r rung, yield func(*Step) bool) {
	pairs := b.withCount(2)
	for pivot := range b.withCount(r.size).all() {
		pincers := pairs.and(peers[pivot])
		for p := range pincers.all() {
			pincers = pincers.minus(only(p))
			if !b.wingsFrom(r, pivot, p, pincers, yield) {
				return
			}
		}
	}
}

// wingsFrom yields the wings of pivot, the pincer p and one of others. It
// reports whether it ran to the end.
func (b *board) wingsFrom(r rung, pivot, p solver.Cell, others cellSet, yield func(*Step) bool) bool {
	for q := range others.all() {
		z := b.digits[p] & b.digits[q]
		if z.len() != 1 || b.digits[pivot]&^z != b.digits[p]^b.digits[q] {
			continue
		}
		holders := b.cells[z.first()].and(setOf(pivot, p, q))
		out := b.candidates(commonPeers(holders), z)
		if out != nil && !yield(&Step{
			Technique: r.technique,
			tenths:    r.tenths,
			Eliminate: out,
			Digits:    []uint8{(b.digits[p] &^ z).first(), (b.digits[q] &^ z).first(), z.first()},
			Houses:    []solver.House{pivot.Box()},
			Cells:     []solver.Cell{pivot, p, q},
		}) {
			return false
		}
	}
	return true
}

package search

import "math/bits"

// This file is the search's reasoning in portable Go. rules_amd64.s does the
// same, step for step, a plane at a time.
//
// A triad is three cells where a box crosses a row or a column.

// propagatePortable applies every rule to every box until nothing changes, and
// returns false on a contradiction. Sweeping the whole board costs less than
// tracking what has changed, and leaves the processor few branches to mispredict.
func (b *board) propagatePortable() bool {
	before, _ := b.total()
	for {
		if !b.nakedSingles() {
			return false
		}
		var loose plane // the digits that have more than one place in each box
		b.lockRows(&loose)
		if !b.lockColumns(&loose) {
			return false
		}
		b.hiddenSingles(&loose)
		after, ok := b.total()
		if !ok || after == before {
			return ok
		}
		before = after
	}
}

// total adds up all the board's words. Candidates are only ever removed, so
// equal totals mean an unchanged board. It returns false if a cell is empty.
func (b *board) total() (sum uint64, ok bool) {
	carries := uint64(eachLane << 9)
	for r := range b {
		for c := range b[r] {
			p := &b[r][c]
			sum += p[0] + p[1] + p[2]
			carries &= (p[0] + fullWord) & (p[1] + fullWord) & (p[2] + fullWord)
		}
	}
	return sum, carries == eachLane<<9
}

// nakedSingles takes the digit of each solved cell from the rest of its box;
// lockRows and lockColumns then clear its row and column. It returns false if
// a box has a digit twice.
func (b *board) nakedSingles() bool {
	for band := range 3 {
		var open [3][3]uint64
		var solved, sum uint64
		for r := range b {
			x, y, z := b[r][0][band], b[r][1][band], b[r][2][band]
			i, j, k := occupied(withoutLowest(x)), occupied(withoutLowest(y)), occupied(withoutLowest(z))
			open[r][0], open[r][1], open[r][2] = i, j, k
			solved |= x&^i | y&^j | z&^k
			sum += x&^i + y&^j + z&^k
		}
		if sum != solved {
			return false
		}
		for r := range b {
			b[r][0][band] &^= solved & open[r][0]
			b[r][1][band] &^= solved & open[r][1]
			b[r][2][band] &^= solved & open[r][2]
		}
	}
	return true
}

// lockRows applies locked candidates along each band. A digit takes one triad
// in each of a band's rows and boxes, so it can stay in a triad only if the
// other two boxes can hold it in the other two rows, one way round or the other.
// It adds to loose the digits left in several rows of a box.
func (b *board) lockRows(loose *plane) {
	for band := range 3 {
		x := b[0][0][band] | b[0][1][band] | b[0][2][band]
		y := b[1][0][band] | b[1][1][band] | b[1][2][band]
		z := b[2][0][band] | b[2][1][band] | b[2][2][band]
		x1, y1, z1 := rotate(x), rotate(y), rotate(z)
		x, y, z = x&rotate(y&z1|y1&z), y&rotate(z&x1|z1&x), z&rotate(x&y1|x1&y)
		several := x&y | z&(x|y)
		loose[band] |= several
		x, y, z = closeFull(x, several), closeFull(y, several), closeFull(z, several)
		for c := range 3 {
			b[0][c][band] &= x
			b[1][c][band] &= y
			b[2][c][band] &= z
		}
	}
}

// lockColumns is lockRows for the stacks. It returns false if a box has no
// place left for some digit.
func (b *board) lockColumns(loose *plane) bool {
	var triads [3]plane
	for band := range 3 {
		triads[0][band] = b[0][0][band] | b[1][0][band] | b[2][0][band]
		triads[1][band] = b[0][1][band] | b[1][1][band] | b[2][1][band]
		triads[2][band] = b[0][2][band] | b[1][2][band] | b[2][2][band]
	}
	for band := range 3 {
		i, j := (band+1)%3, (band+2)%3
		x := triads[0][band] & (triads[1][i]&triads[2][j] | triads[1][j]&triads[2][i])
		y := triads[1][band] & (triads[2][i]&triads[0][j] | triads[2][j]&triads[0][i])
		z := triads[2][band] & (triads[0][i]&triads[1][j] | triads[0][j]&triads[1][i])
		several := x&y | z&(x|y)
		loose[band] |= several
		x, y, z = closeFull(x, several), closeFull(y, several), closeFull(z, several)
		if x|y|z != fullWord {
			return false
		}
		for r := range b {
			b[r][0][band] &= x
			b[r][1][band] &= y
			b[r][2][band] &= z
		}
	}
	return true
}

// closeFull takes the digits that could go elsewhere in the box from each triad
// that already has three that could not.
func closeFull(triad, several uint64) uint64 {
	return triad &^ (several & occupied(withoutLowest(withoutLowest(triad&^several))))
}

// hiddenSingles solves each cell that is a digit's only place in its box. A
// digit's only place in a row or column soon becomes that, by locked candidates.
func (b *board) hiddenSingles(loose *plane) {
	for r := range b {
		for c := range b[r] {
			p := &b[r][c]
			p[0] &^= loose[0] & occupied(p[0]&^loose[0])
			p[1] &^= loose[1] & occupied(p[1]&^loose[1])
			p[2] &^= loose[2] & occupied(p[2]&^loose[2])
		}
	}
}

// A rank orders cells as places to guess, lowest first: by fewest candidates,
// then by most unsolved cells in sight, where a guess has most effect, then by
// cell number.
type rank uint16

// From its top bit down, a rank holds the number of candidates less two (which
// wraps round for a solved cell), maxInSight less the number of unsolved cells
// in sight, and the cell's number.
const (
	countShift      = 12
	sightShift      = 7
	maxInSight      = 21 // a cell and its 20 peers
	solvedRank rank = 8 << countShift
)

// cell returns the cell that has rank k, or false if it is solved.
func (k rank) cell() (int, bool) {
	return int(k % (1 << sightShift)), k < solvedRank
}

// bestRankPortable returns the lowest rank of an unsolved cell, or at least
// solvedRank if there is none.
func (b *board) bestRankPortable() rank {
	var open board
	var inRow, inColumn [3]plane // the unsolved cells of each triad
	for r := range b {
		for c := range b[r] {
			for band := range 3 {
				n := occupied(withoutLowest(b[r][c][band])) & eachLane
				open[r][c][band] = n
				inRow[r][band] += n
				inColumn[c][band] += n
			}
		}
	}
	best := solvedRank
	for band := range 3 {
		inBox := inRow[0][band] + inRow[1][band] + inRow[2][band]
		for r := range b {
			next := rotate(inRow[r][band])
			inBand := inBox + next + rotate(next)
			for c := range b[r] {
				column := &inColumn[c]
				outOfSight := maxInSight*eachLane - inBand - (column[0] + column[1] + column[2] - column[band])
				for left := open[r][c][band]; left != 0; left &= left - 1 {
					shift := bits.TrailingZeros64(left)
					count := bits.OnesCount16(uint16(b[r][c][band] >> shift))
					cell := band*27 + r*9 + shift/laneBits*3 + c
					best = min(best, rank(count-2)<<countShift|rank(outOfSight>>shift)<<sightShift|rank(cell))
				}
			}
		}
	}
	return best
}

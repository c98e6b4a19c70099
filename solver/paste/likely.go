package paste

import (
	"math/bits"
	"slices"

	"sudokubot/solver"
)

const (
	nearly     = 9 // how many cells a run may be off by and still be meant as a puzzle
	mostStrays = 3
)

func isNear(cells int) bool { return 81-nearly <= cells && cells <= 81+nearly }

// A census describes a grid's content. A clash is counted for each repeat of a
// digit in a house, so one typo makes up to three.
type census struct {
	clues, digits           int
	lineClashes, boxClashes int
	inUse                   extent
}

// An extent counts the rows and columns that hold a digit.
type extent struct{ rows, columns int }

func (c census) clashes() int { return c.lineClashes + c.boxClashes }

// likely tells a puzzle, a draft or an attempt from other digits of that shape.
func (c census) likely() bool {
	allowed := max(6, c.clues/5)
	if c.inUse.rows < 3 {
		allowed = 0
	} else if c.clues < 17 {
		allowed = c.clues / 4
	}
	varied := c.digits >= 4 || c.digits == 3 && c.clashes() == 0
	padded := c.inUse.columns <= 3 && c.inUse.rows > 3 // a list of round or zero-padded numbers
	return c.clues >= 7 && varied && !padded && c.clashes() <= allowed
}

// survey runs on every line of a list, so it works on three cells at a time,
// each a set of digits in its own ten bits of a word.
func survey(g *solver.Grid) census {
	const lane = 1<<10 - 1
	set := [16]uint64{0, 2, 4, 8, 16, 32, 64, 128, 256, 512}
	three := func(a, b, c uint8) uint64 { return set[a&15] | set[b&15]<<10 | set[c&15]<<20 }
	union := func(sets uint64) uint64 { return (sets | sets>>10 | sets>>20) & lane }
	var left, middle, right uint64
	var clues, inRows, inBoxes, rows int
	for band := range 3 {
		var l, m, r uint64
		for i := range 3 {
			row := (*[9]uint8)(g[27*band+9*i:])
			a, b, c := three(row[0], row[1], row[2]), three(row[3], row[4], row[5]), three(row[6], row[7], row[8])
			l, m, r = l|a, m|b, r|c
			n := bits.OnesCount64(union(a | b | c))
			clues += bits.OnesCount64(a|b<<30) + bits.OnesCount64(c)
			inRows, rows = inRows+n, rows+min(n, 1)
		}
		inBoxes += bits.OnesCount64(union(l) | union(m)<<10 | union(r)<<20)
		left, middle, right = left|l, middle|m, right|r
	}
	const lowBits = 1 | 1<<10 | 1<<20
	occupied := func(sets uint64) int { return bits.OnesCount64((sets>>1 + 511*lowBits) & (512 * lowBits)) }
	return census{
		clues:       clues,
		digits:      bits.OnesCount64(union(left | middle | right)),
		lineClashes: 2*clues - inRows - bits.OnesCount64(left|middle<<30) - bits.OnesCount64(right),
		boxClashes:  clues - inBoxes,
		inUse:       extent{rows, occupied(left) + occupied(middle) + occupied(right)},
	}
}

// likelyRun reports whether a run of the wrong length looks like a puzzle once
// up to two of its rows are blamed for the difference and left out.
func likelyRun(cells group) bool {
	if !isNear(len(cells)) || cells.strays() > mostStrays || count(cells, isGiven) < 8 || mixesBlanks(cells) || isRuled(cells) {
		return false
	}
	digits := make([]uint8, len(cells))
	for i, r := range cells {
		if isGiven(r) {
			digits[i] = uint8(r - '0')
		}
	}
	surplus := len(cells) - 81
	for a := range 9 {
		for b := a; b < 9; b++ {
			var g solver.Grid
			copy(g[:9*a], digits)
			copy(g[9*b+9:], digits[9*b+9+surplus:])
			if b > a {
				copy(g[9*a+9:9*b], digits[9*a+9+surplus/2:])
			}
			if c := survey(&g); c.inUse.rows >= 4 && c.likely() {
				return true
			}
		}
	}
	return false
}

// mixesBlanks tells dates, decimals and phone numbers by their zeros amid dots or dashes.
func mixesBlanks(cells group) bool {
	blank := commonBlank(cells)
	return count(cells, func(r rune) bool { return r != blank && isBlank(r) }) > mostStrays
}

// isRuled reports whether the digits keep to a regular spacing, as on a ruler.
func isRuled(cells group) bool {
	spacing, last := 0, slices.IndexFunc(cells, isGiven)
	for i, r := range cells {
		if isGiven(r) {
			for d := i - last; d > 0; { // Euclid's algorithm
				spacing, d = d, spacing%d
			}
			last = i
		}
	}
	return spacing > 2
}

// likelyRows reports whether the rows of the usual width look like part of a
// puzzle. With a row lost or added, boxes say nothing.
func likelyRows(rows []piece) bool {
	width := usualWidth(rows)
	var all group
	var sound []piece
	for i, p := range rows {
		all = append(all, p.cells()...)
		repeated := i > 0 && len(sound) == i && len(rows) > 9 && slices.Equal(p.cells(), rows[i-1].cells())
		if p.size() == width && !repeated {
			sound = append(sound, p)
		}
	}
	g := rowsGrid(sound)
	c := survey(&g)
	c.boxClashes = 0
	return c.likely() && c.inUse.rows >= 4 && all.strays() <= mostStrays && !mixesBlanks(all)
}

// rowsGrid places the givens of the first nine rows and columns.
func rowsGrid(rows []piece) solver.Grid {
	var g solver.Grid
	for i, p := range rows[:min(len(rows), 9)] {
		row := toGrid(p.cells())
		copy(g[9*i:], row[:9])
	}
	return g
}

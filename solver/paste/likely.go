package paste

import (
	"encoding/binary"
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

// An extent counts the rows, and the stacks of three boxes, that hold a digit.
type extent struct{ rows, stacks int }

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
	padded := c.inUse.stacks == 1 && c.inUse.rows > 3 // a list of round or zero-padded numbers
	return c.clues >= 7 && varied && !padded && c.clashes() <= allowed
}

// marks gives a word for each place in a box and each digit. It holds six sets
// of digits in ten bits each, for the box's rows and then its columns, with the
// digit in the two sets of its place.
var marks = func() (marks [9][16]uint64) {
	for place := range marks {
		for d := range 9 {
			marks[place][d+1] = 1<<(10*(place/3)+d) | 1<<(30+10*(place%3)+d)
		}
	}
	return marks
}()

// survey runs on every line of a list, so it works on three sets of digits at a time.
func survey(g *solver.Grid) census {
	const ones = 1 | 1<<10 | 1<<20
	union := func(sets uint64) uint64 { return (sets | sets>>10 | sets>>20) & 511 }
	nonEmpty := func(sets uint64) uint64 { return (sets + 511*ones) & (512 * ones) }
	box := func(cells *[21]uint8) uint64 {
		return marks[0][cells[0]&15] | marks[1][cells[1]&15] | marks[2][cells[2]&15] |
			marks[3][cells[9]&15] | marks[4][cells[10]&15] | marks[5][cells[11]&15] |
			marks[6][cells[18]&15] | marks[7][cells[19]&15] | marks[8][cells[20]&15]
	}
	var left, middle, right, usedRows uint64 // the first three by column
	var inRows, inBoxes int
	for i := 0; i <= 54; i += 27 {
		a, b, c := box((*[21]uint8)(g[i:])), box((*[21]uint8)(g[i+3:])), box((*[21]uint8)(g[i+6:]))
		left, middle, right = left|a>>30, middle|b>>30, right|c>>30
		rows := (a | b | c) & (511 * ones)
		inRows += bits.OnesCount64(rows)
		inBoxes += bits.OnesCount64(union(a) | union(b)<<10 | union(c)<<20)
		usedRows = usedRows<<1 | nonEmpty(rows)
	}
	clues := countClues(g)
	return census{
		clues:       clues,
		digits:      bits.OnesCount64(union(left | middle | right)),
		lineClashes: 2*clues - inRows - bits.OnesCount64(left|middle<<30) - bits.OnesCount64(right),
		boxClashes:  clues - inBoxes,
		inUse:       extent{bits.OnesCount64(usedRows), int(min(left, 1) + min(middle, 1) + min(right, 1))},
	}
}

// eachByte has a 1 in each of its bytes, to work on eight cells at a time.
const eachByte = 0x0101010101010101

func countClues(g *solver.Grid) int {
	sums := uint64(min(g[80], 1))
	for i := 0; i < 80; i += 8 {
		sums += (binary.LittleEndian.Uint64(g[i:]) + 0x7f*eachByte) >> 7 & eachByte
	}
	return int(sums * eachByte >> 56)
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
	return c.likely() && c.inUse.rows >= 4 && (width == 9 || c.clues >= 17) && all.strays() <= mostStrays && !mixesBlanks(all)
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

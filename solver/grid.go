package solver

import (
	"fmt"
	"unicode/utf8"
)

// A Grid holds 81 cells in reading order: a digit from 1 to 9, or 0 for a
// blank. The zero value is the empty grid. A grid that holds any other value
// has no solution.
type Grid [81]uint8

// Parse reads exactly 81 characters, with '0' or '.' for a blank. For the
// forms that people paste, see package paste.
func Parse(s string) (Grid, error) {
	var g Grid
	if n := utf8.RuneCountInString(s); n != len(g) {
		return Grid{}, fmt.Errorf("grid has %d cells, not 81", n)
	}
	for i, r := range s {
		switch {
		case '0' <= r && r <= '9':
			g[i] = uint8(r - '0')
		case r != '.':
			return Grid{}, fmt.Errorf("cell %v is %q, not a digit or a dot", Cell(i), r)
		}
	}
	return g, nil
}

// String returns the 81 characters, with '.' for a blank and '?' for a value over 9.
func (g Grid) String() string {
	var b [81]byte
	for i, d := range g {
		b[i] = ".123456789?"[min(d, 10)]
	}
	return string(b[:])
}

// Clues returns the number of cells that hold a digit.
func (g Grid) Clues() int {
	n := 0
	for _, d := range g {
		if d != 0 {
			n++
		}
	}
	return n
}

// A Clash is one digit standing more than once in a house.
type Clash struct {
	Digit uint8
	House House
	Cells []Cell // two or more, in reading order
}

// Clashes returns every clash: those in rows, then columns, then boxes. Two
// cells that share both a line and a box clash in each.
func (g Grid) Clashes() []Clash {
	var clashes []Clash
	for h := range House(27) {
		cells := h.Cells()
		var seen, repeated uint16
		for _, c := range cells {
			repeated |= seen & (1 << g[c])
			seen |= 1 << g[c]
		}
		for d := uint8(1); d <= 9; d++ {
			if repeated&(1<<d) == 0 {
				continue
			}
			clash := Clash{Digit: d, House: h}
			for _, c := range cells {
				if g[c] == d {
					clash.Cells = append(clash.Cells, c)
				}
			}
			clashes = append(clashes, clash)
		}
	}
	return clashes
}

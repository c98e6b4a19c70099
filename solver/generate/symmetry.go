package generate

import (
	"fmt"
	"slices"
	"strings"

	"sudokubot/solver"
)

// A Symmetry is a pattern that the clues' cells make, whatever their digits.
type Symmetry uint8

// The symmetries.
const (
	Default     Symmetry = iota // the grid's own; for a new puzzle, HalfTurn
	None                        // the clues may lie anywhere
	HalfTurn                    // the same upside down
	QuarterTurn                 // the same after each quarter turn
	Mirror                      // about the middle column, or else the middle row
	Diagonal                    // about the diagonal from r1c1, or else the other
)

var symmetryNames = [...]string{"default", "none", "half-turn", "quarter-turn", "mirror", "diagonal"}

// String returns the symmetry's name, such as "half-turn". A number past
// [Diagonal] gives "Symmetry(6)" or the like.
func (s Symmetry) String() string {
	if s > Diagonal {
		return fmt.Sprintf("Symmetry(%d)", uint8(s))
	}
	return symmetryNames[s]
}

// ParseSymmetry returns the symmetry with the given name, in any letter case.
// [Default] is the lack of a choice, and cannot be named.
func ParseSymmetry(name string) (Symmetry, error) {
	for s := None; s <= Diagonal; s++ {
		if strings.EqualFold(name, s.String()) {
			return s, nil
		}
	}
	return Default, fmt.Errorf("symmetry %q is not one of %s", name, strings.Join(symmetryNames[None:], ", "))
}

// SymmetryOf returns the first of QuarterTurn, HalfTurn, Mirror and Diagonal
// that g's clues have, or else None. An empty or a full grid has no pattern to
// keep, so it gives None too.
func SymmetryOf(g solver.Grid) Symmetry {
	if n := g.Clues(); n == 0 || n == len(g) {
		return None
	}
	for _, s := range [...]Symmetry{QuarterTurn, HalfTurn, Mirror, Diagonal} {
		if layouts[s].byFit(g)[0].missing(g) == 0 {
			return s
		}
	}
	return None
}

// resolve returns s, or fallback in place of Default.
func (s Symmetry) resolve(fallback Symmetry) (Symmetry, error) {
	switch {
	case s > Diagonal:
		return 0, fmt.Errorf("unknown symmetry %d", s)
	case s == Default:
		return fallback, nil
	}
	return s, nil
}

// An orbit is a set of cells that a symmetry makes all clues or all blanks.
type orbit []solver.Cell

// blanks returns the cells of o that are empty in g.
func (o orbit) blanks(g solver.Grid) orbit {
	return slices.DeleteFunc(slices.Clone(o), func(c solver.Cell) bool { return g[c] != 0 })
}

// clear returns g without the clues in o.
func (o orbit) clear(g solver.Grid) solver.Grid { return o.fill(g, &solver.Grid{}) }

// fill returns g with the cells of o taken from source.
func (o orbit) fill(g solver.Grid, source *solver.Grid) solver.Grid {
	for _, c := range o {
		g[c] = source[c]
	}
	return g
}

// A layout divides the grid into orbits, in the order of their first cells.
type layout []orbit

// axes holds a symmetry's layout about each axis that it may have.
type axes []layout

var layouts = [...]axes{
	None:        {newLayout(func(r, c int) (int, int) { return r, c })},
	HalfTurn:    {newLayout(func(r, c int) (int, int) { return 8 - r, 8 - c })},
	QuarterTurn: {newLayout(func(r, c int) (int, int) { return c, 8 - r })},
	Mirror: {
		newLayout(func(r, c int) (int, int) { return r, 8 - c }),
		newLayout(func(r, c int) (int, int) { return 8 - r, c }),
	},
	Diagonal: {
		newLayout(func(r, c int) (int, int) { return c, r }),
		newLayout(func(r, c int) (int, int) { return 8 - c, 8 - r }),
	},
}

// newLayout returns the orbits of move, which takes a row and a column.
func newLayout(move func(r, c int) (int, int)) layout {
	var l layout
	var seen [81]bool
	for first := range 81 {
		var o orbit
		for r, c := first/9, first%9; !seen[9*r+c]; r, c = move(r, c) {
			seen[9*r+c] = true
			o = append(o, solver.Cell(9*r+c))
		}
		if o != nil {
			l = append(l, o)
		}
	}
	return l
}

// missing returns how many partner clues g lacks.
func (l layout) missing(g solver.Grid) int {
	n := 0
	for _, o := range l {
		n += len(o.blanks(g)) % len(o)
	}
	return n
}

// byFit returns the layouts, first the one in which g lacks fewer partner clues.
func (a axes) byFit(g solver.Grid) axes {
	return slices.SortedStableFunc(slices.Values(a), func(x, y layout) int { return x.missing(g) - y.missing(g) })
}

package search

import "math/bits"

// A State is a position after propagation. Copy it to keep it. After a
// contradiction it is of no further use.
type State struct {
	cells [81]uint16
}

// New returns the position that g's givens lead to, or false on a contradiction.
func New(g *[81]uint8) (State, bool) {
	var s State
	for c := range s.cells {
		s.cells[c] = 0x1ff
	}
	for c, d := range g {
		if d > 9 || d != 0 && !s.keep(c, 1<<(d-1)) {
			return s, false
		}
	}
	ok := s.propagate()
	return s, ok
}

// Place puts digit in cell and propagates. It returns false on a contradiction.
func (s *State) Place(cell int, digit uint8) bool {
	return s.keep(cell, 1<<(digit-1)) && s.propagate()
}

// Remove rules digit out of cell and propagates. It returns false on a contradiction.
func (s *State) Remove(cell int, digit uint8) bool {
	return s.keep(cell, ^(1<<(digit-1))) && s.propagate()
}

// Candidates returns the digits that cell may still hold, with bit d-1 for digit d.
func (s *State) Candidates(cell int) uint16 { return s.cells[cell] }

// Solved reports whether every cell is down to one digit.
func (s *State) Solved() bool {
	for _, m := range &s.cells {
		if m&(m-1) != 0 {
			return false
		}
	}
	return true
}

func (s *State) grid() (g [81]uint8) {
	for c, m := range &s.cells {
		g[c] = uint8(bits.Len16(m))
	}
	return g
}

func member(house, i int) int {
	switch n := house % 9; house / 9 {
	case 0:
		return n*9 + i
	case 1:
		return i*9 + n
	default:
		return n/3*27 + n%3*3 + i/3*9 + i%3
	}
}

func (s *State) keep(cell int, mask uint16) bool {
	m := s.cells[cell] & mask
	if m == s.cells[cell] {
		return true
	}
	s.cells[cell] = m
	if m&(m-1) == 0 && m != 0 {
		for _, h := range [3]int{cell / 9, 9 + cell%9, 18 + cell/27*3 + cell%9/3} {
			for i := range 9 {
				if p := member(h, i); p != cell && s.cells[p]&m != 0 && !s.keep(p, ^m) {
					return false
				}
			}
		}
	}
	return m != 0
}

func (s *State) propagate() bool {
	for old := (State{}); old != *s; {
		old = *s
		for h := range 27 {
			var once, twice uint16
			for i := range 9 {
				m := s.cells[member(h, i)]
				twice |= once & m
				once |= m
			}
			if once != 0x1ff {
				return false
			}
			for i := range 9 {
				c := member(h, i)
				if m := s.cells[c] &^ twice; m != 0 && (m&(m-1) != 0 || !s.keep(c, m)) {
					return false
				}
			}
		}
	}
	return true
}

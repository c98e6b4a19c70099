package logic

import "sudokubot/solver"

// A deadly pattern is a set of cells that, but for their extra candidates, could
// be filled in two ways or none. The puzzle has one solution, so an extra
// candidate is true. The methods draw conclusions from that: each yields steps
// with only the fields that depend on the form.
type deadly struct {
	b      *board
	extra  [81]set // by cell
	roof   cellSet // the cells that have extra candidates
	digits set     // all the extra digits
}

func (p *deadly) addExtra(c solver.Cell, digits set) {
	if digits != 0 {
		p.extra[c] |= digits
		p.roof = p.roof.or(only(c))
		p.digits |= digits
	}
}

// plain returns the candidates of c that are not extra.
func (p *deadly) plain(c solver.Cell) set { return p.b.digits[c] &^ p.extra[c] }

// complete fills in the fields that every form shares. The step's pattern is
// the plain candidates of cells, and whatever its support keeps.
func (p *deadly) complete(s *Step, t Technique, cells []solver.Cell) *Step {
	s.Technique, s.Cells = t, cells
	if s.Houses == nil {
		s.Houses = []solver.House{p.roof.first().Box()}
	}
	for _, c := range cells {
		s.Pattern = append(s.Pattern, p.b.candidates(only(c), p.plain(c))...)
		s.Extra = append(s.Extra, p.b.candidates(only(c), p.extra[c])...)
	}
	s.Pattern = append(s.Pattern, p.b.candidates(setOf(s.Support...).minus(setOf(cells...)), allDigits)...)
	return s
}

// oneCellOrDigit returns the step of type 1 or 2, or nil.
func (p *deadly) oneCellOrDigit() *Step {
	if p.roof.len() == 1 {
		return &Step{Form: Type1, Eliminate: p.b.candidates(p.roof, ^p.digits)}
	}
	if p.digits.len() == 1 {
		if out := p.b.candidates(commonPeers(p.roof), p.digits); out != nil {
			return &Step{Form: Type2, Eliminate: out}
		}
	}
	return nil
}

// nakedSubsets returns the steps of type 3, smallest first, with the subset's
// digits as Digits. If sparing, it skips a subset of n in a house of under 2n
// blanks, as plain naked subsets do.
func (p *deadly) nakedSubsets(sparing bool) []*Step {
	if p.roof.len() < 2 || p.digits.len() < 2 {
		return nil
	}
	var steps []*Step
	houses := housesHolding(p.roof)
	for n := p.digits.len(); n <= 7; n++ {
		for _, h := range houses {
			if sparing && p.b.blanksIn(h).len() < 2*n {
				continue
			}
			rest := p.b.blanksIn(h).minus(p.roof)
			members := p.b.digitsIn(h)
			for slot, c := range houseCells[h] {
				if !rest.has(c) {
					members[slot] = 0
				}
			}
			combinations(members[:], n-1, n, func(slots, digits set) bool {
				digits |= p.digits
				if digits.len() != n {
					return true
				}
				support := cellsAt(h, slots)
				steps = appendSubset(steps, Type3, h, support, digits, p.b.candidates(rest.minus(support), digits))
				return true
			})
		}
	}
	return steps
}

// appendSubset appends a step of type 3, unless it removes nothing.
func appendSubset(steps []*Step, form Form, h solver.House, support cellSet, digits set, out []solver.Candidate) []*Step {
	if out == nil {
		return steps
	}
	return append(steps, &Step{Form: form, Eliminate: out, Digits: digits.list(), Houses: []solver.House{h}, Support: support.list()})
}

// lockedDigits returns the steps of type 4, with the locked digit as Digits. One
// roof cell takes that digit, so the other must take an extra one.
func (p *deadly) lockedDigits() []*Step {
	if p.roof.len() != 2 {
		return nil
	}
	var steps []*Step
	roof := p.roof.list()
	for _, h := range housesHolding(p.roof) {
		for d := range (p.plain(roof[0]) & p.plain(roof[1])).all() {
			if p.b.placesIn(h, d) != p.roof {
				continue
			}
			s := &Step{Form: Type4, Digits: []uint8{d}, Houses: []solver.House{h}}
			for _, c := range roof {
				s.Eliminate = append(s.Eliminate, p.b.candidates(only(c), p.plain(c)&^(1<<d))...)
			}
			steps = append(steps, s)
		}
	}
	return steps
}

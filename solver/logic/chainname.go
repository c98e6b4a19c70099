package logic

import (
	"slices"

	"sudokubot/solver"
)

// chainStep describes a chain under the name that players know.
func (b *board) chainStep(c chainFind) *Step {
	s := &Step{Tenths: c.tenths, Eliminate: c.out}
	chain := Chain{Assume: c.path[0]}
	for i, from := range c.path {
		s.Pattern = appendNew(s.Pattern, from)
		s.Cells = appendNew(s.Cells, from.Cell)
		s.Digits = appendNew(s.Digits, from.Digit)
		if i == len(c.path)-1 && !c.closed {
			break
		}
		link := Link{From: from, To: c.path[(i+1)%len(c.path)], Strong: i%2 == 0}
		chain.Links = append(chain.Links, link)
		switch {
		case link.From.Cell == link.To.Cell:
		case link.Strong:
			s.Houses = appendNew(s.Houses, b.houseOf(link))
		default:
			s.Cover = appendNew(s.Cover, b.houseOf(link))
		}
	}
	s.Chains = []Chain{chain}
	s.Technique = chainName(c, s)
	if s.Houses == nil {
		s.Houses = []solver.House{s.Cells[0].Box()}
	}
	return s
}

// houseOf returns the house in which a link between two cells holds, a line
// rather than a box if both will do.
func (b *board) houseOf(l Link) solver.House {
	houses := housesHolding(setOf(l.From.Cell, l.To.Cell))
	if line := houses[len(houses)-1]; !l.Strong || b.slots[line][l.From.Digit].len() == 2 {
		return line
	}
	return houses[0]
}

// chainName tells which technique c is, given the digits, cells and houses of its links.
func chainName(c chainFind, s *Step) Technique {
	p := c.path
	oneDigit := len(s.Digits) == 1
	allPairs := s.Houses == nil && len(p) == 2*len(s.Cells)
	switch {
	case c.closed && oneDigit:
		return XCycle
	case c.closed && allPairs:
		return YCycle
	case c.closed:
		return ContinuousLoop
	case oneDigit && len(p) == 4:
		return turbotName(s.Houses[0].Kind(), s.Cover[0].Kind(), s.Houses[1].Kind())
	case oneDigit:
		return XChain
	case allPairs && p[0].Digit == p[len(p)-1].Digit:
		return XYChain
	case len(p) == 6 && len(s.Cells) == 4 && len(s.Digits) == 2 &&
		p[0].Cell == p[1].Cell && p[4].Cell == p[5].Cell && p[0].Digit == p[5].Digit:
		return WWing
	}
	return AlternatingChain
}

func turbotName(first, joint, second solver.HouseKind) Technique {
	switch {
	case first == solver.Box || second == solver.Box:
	case first == second && joint != solver.Box:
		return Skyscraper
	case first != second && joint == solver.Box:
		return TwoStringKite
	}
	return TurbotFish
}

func appendNew[T comparable](list []T, v T) []T {
	if slices.Contains(list, v) {
		return list
	}
	return append(list, v)
}

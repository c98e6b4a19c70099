package logic

import (
	"slices"

	"sudokubot/solver"
)

// chainStep describes a chain under the name that players know.
func (b *board) chainStep(c chainFind) *Step {
	s := &Step{Technique: b.chainName(c), tenths: c.tenths, Eliminate: c.out}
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

// chainName tells which technique c is.
func (b *board) chainName(c chainFind) Technique {
	p := c.path
	oneDigit, allPairs := true, true
	for i := 0; i < len(p); i += 2 {
		oneDigit = oneDigit && p[i].Digit == p[0].Digit && p[i+1].Digit == p[0].Digit
		allPairs = allPairs && p[i].Cell == p[i+1].Cell
	}
	sameEnds := p[0].Digit == p[len(p)-1].Digit
	kindOf := func(i int) solver.HouseKind { return b.houseOf(Link{p[i], p[i+1], i%2 == 0}).Kind() }
	switch {
	case c.closed && oneDigit:
		return XCycle
	case c.closed && allPairs:
		return YCycle
	case c.closed:
		return ContinuousLoop
	case oneDigit && len(p) == 4:
		return turbotName(kindOf(0), kindOf(1), kindOf(2))
	case oneDigit:
		return XChain
	case allPairs && sameEnds:
		return XYChain
	case len(p) == 6 && sameEnds && p[0].Cell == p[1].Cell && p[4].Cell == p[5].Cell && p[1].Digit == p[4].Digit:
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

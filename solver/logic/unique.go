package logic

import (
	"cmp"
	"math/bits"
	"slices"

	"sudokubot/solver"
)

// A loop is a set of cells that all hold the same pair of digits, in two
// colours, with at most one cell of each colour in a house. It is closed when
// every house that has one colour has both: then if its cells took only the
// pair, swapping the two digits would give another solution.
type loop struct {
	pair   set
	cells  cellSet
	houses [2]uint32 // the houses that hold each colour
	roof   int       // how many cells have other candidates too
	extra  set       // those candidates
}

// uniqueLoops finds unique rectangles and longer loops, lowest rating first.
func uniqueLoops(b *board, _ rung, yield func(*Step) bool) {
	var steps []*Step
	var done cellSet
	for c := range b.withCount(2).all() {
		pair := b.digits[c]
		free := b.blanks.minus(done)
		for d := range pair.all() {
			free = free.and(b.cells[d])
		}
		b.closeLoop(loop{pair: pair}, c, 0, free, func(l loop) {
			steps = append(steps, b.loopSteps(l)...)
		})
		done = done.or(only(c))
	}
	slices.SortStableFunc(steps, func(s, t *Step) int { return cmp.Compare(s.tenths, t.tenths) })
	slices.Values(steps)(yield)
}

// closeLoop adds c to l, and visits every closed loop that more cells of free
// make of it. It gives up on a loop with more extra candidates than any type allows.
func (b *board) closeLoop(l loop, c solver.Cell, colour int, free cellSet, visit func(loop)) {
	if extra := b.digits[c] &^ l.pair; extra != 0 {
		l.roof++
		l.extra |= extra
	}
	houses := uint32(1)<<c.Row() | 1<<c.Column() | 1<<c.Box()
	if l.houses[colour]&houses != 0 || l.roof > 2 && l.extra.len() > 1 {
		return
	}
	l.houses[colour] |= houses
	l.cells = l.cells.or(only(c))
	open := l.houses[0] ^ l.houses[1]
	if open == 0 {
		visit(l)
		return
	}
	h := bits.Len32(open) - 1
	missing := int(l.houses[0] >> h & 1)
	for next := range free.and(houseSet[h]).minus(l.cells).all() {
		b.closeLoop(l, next, missing, free, visit)
	}
}

// loopSteps returns the steps that a closed loop gives, lowest type first.
func (b *board) loopSteps(l loop) []*Step {
	p := deadly{b: b}
	for c := range l.cells.all() {
		p.addExtra(c, b.digits[c]&^l.pair)
	}
	var steps []*Step
	if s := p.oneCellOrDigit(); s != nil {
		steps = append(steps, s)
	}
	steps = slices.Concat(steps, p.nakedSubsets(true), p.hiddenSubsets(l.pair), p.lockedDigits())

	t, tenths := UniqueLoop, 50
	if n := l.cells.len(); n < 10 {
		tenths = 43 + n/2
	}
	if l.cells.len() == 4 {
		t = UniqueRectangle
	}
	for _, s := range steps {
		s.tenths = tenths
		switch s.Form {
		case Type3:
			s.tenths += len(s.Support)
		case Type3Hidden:
			s.tenths += len(s.Support) - 1
		}
		if s.Form == Type4 {
			s.Digits = append(s.Digits, s.Eliminate[0].Digit)
		} else {
			s.Digits = append(l.pair.list(), s.Digits...)
		}
		p.complete(s, t, roundTrip(l.cells))
	}
	return steps
}

// hiddenSubsets returns the steps of the hidden type 3, with the subset's digits
// other than pair as Digits. As in Sudoku Explainer, the subset has at least as
// many digits as there are extra ones.
func (p *deadly) hiddenSubsets(pair set) []*Step {
	if p.roof.len() != 2 || p.digits.len() < 2 {
		return nil
	}
	var steps []*Step
	for _, h := range housesHolding(p.roof) {
		members := p.b.slots[h]
		var pairSlots set
		for d := range pair.all() {
			pairSlots |= members[d]
		}
		for d := range (pair | p.digits).all() {
			members[d] = 0
		}
		for n := p.digits.len() - 2; 2*(n+2) < p.b.blanksIn(h).len(); n++ {
			combinations(members[:], n, n+1, func(digits, slots set) bool {
				support := cellsAt(h, slots|pairSlots).minus(p.roof)
				if support.len() == n+1 {
					steps = appendSubset(steps, Type3Hidden, h, support, digits, p.b.candidates(support, ^(digits|pair)))
				}
				return true
			})
		}
	}
	return steps
}

// roundTrip orders the cells of a loop, going along rows and columns by turns.
func roundTrip(cells cellSet) []solver.Cell {
	var trip []solver.Cell
	for next := cells; !cells.empty(); {
		if next.empty() {
			next = cells
		}
		c := next.first()
		trip, cells = append(trip, c), cells.minus(only(c))
		line := c.Column()
		if len(trip)%2 == 1 {
			line = c.Row()
		}
		next = cells.and(houseSet[line])
	}
	return trip
}

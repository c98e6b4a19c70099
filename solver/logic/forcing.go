package logic

import (
	"cmp"
	"maps"
	"slices"

	"sudokubot/solver"
)

// A branch is the part of a trail that leads to one fact.
type branch struct {
	*trail
	end fact
}

// An argument proves a fact from several branches, in one of the forms of
// forcing chains.
type argument struct {
	form     Form
	house    solver.House // where to look
	proves   fact
	branches []branch
	nodes    int // of each branch, added up
}

// A forcing search assumes each candidate in turn, and keeps the argument with
// the fewest nodes: of all, or if its rung wants every one, for each conclusion.
type forcing struct {
	*tracer
	rung   rung
	ifTrue [81][10]*trail
	best   map[fact]argument
}

// The finders of forcing chains, by the inferences that each may follow.
var (
	// nishio finds a candidate that leaves its own digit no way to be placed.
	nishio = forcingChains(lastPlace | cumulative)
	// staticForcingChains finds a conclusion that each candidate of a cell, or each
	// place of a digit in a house, reaches by the links that are on the board.
	staticForcingChains = forcingChains(static)
	// dynamicForcingChains finds an argument of any form, by any singles that the
	// assumptions lead to.
	dynamicForcingChains = forcingChains(static | cumulative)
	// forcingChainsWithPatterns goes on by simple patterns when those singles run out.
	forcingChainsWithPatterns = forcingChains(static | cumulative | patterns)
)

func forcingChains(rules inferences) finder {
	return func(b *board, r rung, yield func(*Step) bool) {
		f := &forcing{tracer: newTracer(b, rules), rung: r, best: map[fact]argument{}}
		f.assumeEach()
		if rules&sameCell != 0 {
			f.compareCases()
		}
		f.report(yield)
	}
}

// assumeEach follows every candidate, and weighs the arguments that start from one alone.
func (f *forcing) assumeEach() {
	all := f.b.candidates(f.b.blanks, allDigits)
	trails := make([]trail, len(all))
	for i, c := range all {
		ifTrue := &trails[i]
		f.ifTrue[c.Cell][c.Digit] = ifTrue
		f.assume(ifTrue, fact{c, true})
		if f.rules&cumulative == 0 {
			continue
		}
		ifFalse := new(trail) // f.best may keep it
		f.assume(ifFalse, fact{c, false})
		if f.rules&sameCell != 0 && f.b.digits[c.Cell].len() > 2 {
			f.compare(EitherWay, c.Cell.Box(), []*trail{ifTrue, ifFalse})
		}
	}
}

// assume follows start as far as its first contradiction, and weighs that.
func (f *forcing) assume(t *trail, start fact) {
	for end := range f.follow(t, start) {
		if t.known.has(end.opposite()) {
			f.weigh(argument{
				form:     Contradiction,
				house:    start.Cell.Box(),
				proves:   start.opposite(),
				branches: []branch{{t, fact{end.Candidate, true}}, {t, fact{end.Candidate, false}}},
			})
			return
		}
	}
}

// compareCases weighs what all the candidates of a cell agree on, and what all
// the places of a digit in a house do.
func (f *forcing) compareCases() {
	var cases []*trail
	for c := range f.b.blanks.all() {
		cases = cases[:0]
		for d := range f.b.digits[c].all() {
			cases = append(cases, f.ifTrue[c][d])
		}
		f.compare(ByCell, c.Box(), cases)
	}
	for _, h := range scanOrder {
		for d := range allDigits.all() {
			places := f.b.placesIn(h, d)
			if places.empty() {
				continue
			}
			// Sudoku Explainer starts no static forcing chain from a cell of two
			// candidates, and comes to a house by way of the digit's first place.
			if f.rules&cumulative == 0 && f.b.digits[places.first()].len() == 2 {
				continue
			}
			cases = cases[:0]
			for c := range places.all() {
				cases = append(cases, f.ifTrue[c][d])
			}
			f.compare(ByHouse, h, cases)
		}
	}
}

// compare weighs each fact that is on all the trails, one of whose assumptions
// must be right.
func (f *forcing) compare(form Form, h solver.House, cases []*trail) {
	for _, holds := range [...]bool{true, false} {
		for d := range allDigits.all() {
			agreed := f.b.cells[d]
			for _, t := range cases {
				agreed = agreed.and(*t.known.cells(factOf(0, d, holds)))
			}
			for c := range agreed.all() {
				a := argument{form: form, house: h, proves: factOf(c, d, holds)}
				a.branches = make([]branch, len(cases))
				for i, t := range cases {
					a.branches[i] = branch{t, a.proves}
				}
				f.weigh(a)
			}
		}
	}
}

func (f *forcing) weigh(a argument) {
	var key fact
	if f.rung.every {
		key = a.proves
	}
	rival, contested := f.best[key]
	for _, br := range a.branches {
		if a.nodes += br.nodes(f.b, br.end); contested && a.nodes >= rival.nodes {
			return
		}
	}
	f.best[key] = a
}

// report yields the arguments that were kept, shortest first.
func (f *forcing) report(yield func(*Step) bool) {
	for _, a := range slices.SortedFunc(maps.Values(f.best), func(a, b argument) int {
		return cmp.Or(a.nodes-b.nodes, cmp.Compare(a.proves.Cell, b.proves.Cell), cmp.Compare(a.proves.Digit, b.proves.Digit))
	}) {
		if !yield(f.step(a)) {
			return
		}
	}
}

func (f *forcing) step(a argument) *Step {
	s := &Step{Technique: f.rung.technique, Form: a.form, tenths: f.rung.tenths + lengthBonus(a.nodes), Houses: []solver.House{a.house}}
	if s.Technique == CellForcingChain && a.form == ByHouse {
		s.Technique = RegionForcingChain
	}
	if a.proves.holds {
		s.Place = []solver.Candidate{a.proves.Candidate}
	} else {
		s.Eliminate = []solver.Candidate{a.proves.Candidate}
	}
	for _, br := range a.branches {
		chain := br.chain(f.b, br.end)
		s.Chains = append(s.Chains, chain)
		s.Cells = appendNew(s.Cells, chain.Assume.Cell)
		s.Digits = appendNew(s.Digits, chain.Assume.Digit)
		s.Pattern = appendNew(s.Pattern, chain.Assume)
		for _, l := range chain.Links {
			s.Pattern = appendNew(s.Pattern, l.To)
		}
	}
	return s
}

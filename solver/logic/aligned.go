package logic

import "sudokubot/solver"

// alignedExclusions tries every way of filling two or three cells, against the
// watchers: the cells that see them all and have no more candidates than that.
// It removes what no allowed way uses.
func alignedExclusions(b *board, r rung, yield func(*Step) bool) {
	watchers := b.withCount(2).or(b.withCount(r.size))
	b.align(make([]solver.Cell, 0, r.size), b.blanks, watchers, func(s *Step) bool {
		s.Technique, s.tenths = r.technique, r.tenths
		return yield(s)
	})
}

// align fills base to its capacity with cells of rest, in every way that keeps
// two watchers, and yields the exclusions. It reports whether it ran to the end.
func (b *board) align(base []solver.Cell, rest, watchers cellSet, yield func(*Step) bool) bool {
	if len(base) == cap(base) {
		s := b.exclusion(base, watchers)
		return s == nil || yield(s)
	}
	for c := range rest.all() {
		rest = rest.minus(only(c))
		if w := watchers.and(peers[c]); w.len() >= 2 && !b.align(append(base, c), rest, w, yield) {
			return false
		}
	}
	return true
}

// An alignment is two or three cells being filled on trial.
type alignment struct {
	b        *board
	base     []solver.Cell
	watchers cellSet
	trial    [3]set  // the digit tried in each cell of base
	emptied  cellSet // the watchers that have ruled out a trial
}

// fits reports whether the cells of base from i on can be filled, each with one
// of its options, given that the earlier ones have taken the digits in used.
func (a *alignment) fits(options *[3]set, i int, used set) bool {
	if i == len(a.base) {
		for w := range a.watchers.all() {
			if a.b.digits[w]&^used == 0 {
				a.emptied = a.emptied.or(only(w))
				return false
			}
		}
		return true
	}
	free := options[i]
	for j, earlier := range a.base[:i] {
		if peers[earlier].has(a.base[i]) {
			free &^= a.trial[j]
		}
	}
	for d := range free.all() {
		if a.trial[i] = 1 << d; a.fits(options, i+1, used|1<<d) {
			return true
		}
	}
	return false
}

// exclusion returns the step that removes the candidates of base which fit with
// no filling of the other cells, or nil if there are none.
func (b *board) exclusion(base []solver.Cell, watchers cellSet) *Step {
	var all, possible [3]set
	var digits set
	for i, c := range base {
		all[i] = b.digits[c]
		digits |= all[i]
	}
	for d := range (allDigits &^ digits).all() {
		watchers = watchers.minus(b.cells[d]) // base cannot empty these
	}
	if watchers.empty() {
		return nil
	}
	a := alignment{b: b, base: base, watchers: watchers}
	var out []solver.Candidate
	var support cellSet
	for i, c := range base {
		for d := range (all[i] &^ possible[i]).all() {
			options := all
			options[i], a.emptied = 1<<d, cellSet{}
			if !a.fits(&options, 0, 0) {
				out, support = append(out, solver.Candidate{Cell: c, Digit: d}), support.or(a.emptied)
				continue
			}
			for j := range base {
				possible[j] |= a.trial[j]
			}
		}
	}
	if out == nil {
		return nil
	}
	return &Step{
		Eliminate: out,
		Digits:    digits.list(),
		Houses:    []solver.House{base[0].Box()},
		Cells:     setOf(base...).list(),
		Support:   support.list(),
	}
}

package logic

import (
	"cmp"
	"slices"

	"sudokubot/solver"
)

// A chainKind is a family of chains, with its ratings before the length bonus.
type chainKind struct {
	rules        inferences
	open, closed int
}

var chainKinds = [...]chainKind{
	{lastPlace, 66, 65}, // one digit
	{lastDigit, 70, 65}, // cells of two candidates
	{static, 70, 70},
}

// A path is the candidates of a chain whose links are strong and weak by turns,
// and strong at both ends: if the first is false, the last is true.
type path []solver.Candidate

// A chainFind is a path that removes something.
type chainFind struct {
	path          path
	closed        bool
	tenths, nodes int
	out           []solver.Candidate
}

// chains finds the chain or loop with the lowest rating, then the fewest nodes.
//
// Sudoku Explainer removes one candidate per open chain, where this removes all
// that clash with both ends. The same chain would remove the others next, so
// the puzzle's rating is the same.
func chains(b *board, yield func(*Step) bool) {
	var best chainFind
	beats := func(tenths, nodes int) bool {
		return best.path == nil || cmp.Or(tenths-best.tenths, nodes-best.nodes) < 0
	}
	for _, kind := range chainKinds {
		b.searchChains(kind, beats, func(c chainFind) { best = c })
	}
	if best.path != nil {
		yield(b.chainStep(best))
	}
}

// searchChains visits the shortest chain between each two candidates, if it
// removes something and its rating and length are wanted. Whatever is longer
// than an unwanted chain must be unwanted too.
func (b *board) searchChains(kind chainKind, wanted func(tenths, nodes int) bool, visit func(chainFind)) {
	// A candidate without a strong link leads nowhere. To mark it as known to be
	// false keeps the search away from it.
	var blank factSet
	linked := b.stronglyLinked(kind.rules)
	for d := range linked {
		blank.no[d] = b.cells[d].minus(linked[d])
	}
	r, t := newTracer(b, kind.rules), new(trail)
	for d := range allDigits.all() {
		for c := range linked[d].all() {
			t.known = blank
			start := factOf(c, d, false)
			length, holds := 1, false
			for end := range r.follow(t, start) {
				if end.holds != holds {
					length, holds = length+1, end.holds
					if shortest := length + length%2; !wanted(kind.closed+lengthBonus(shortest), shortest) {
						break
					}
				}
				if !end.holds || length < 4 || end.Candidate == start.Candidate {
					continue
				}
				// An open chain also counts what it removes, once true and once false.
				find := chainFind{nodes: length + 2, tenths: kind.open}
				if end.Digit == d && peers[c].has(end.Cell) || end.Cell == c && kind.rules&sameCell != 0 {
					loop := chainFind{path: t.path(b, end), closed: true, nodes: length, tenths: kind.closed + lengthBonus(length)}
					if loop.out = b.loopVictims(loop.path); loop.out != nil && wanted(loop.tenths, loop.nodes) {
						visit(loop)
					}
				}
				if find.out = b.clashWithBoth(start.Candidate, end.Candidate); find.out == nil {
					continue
				}
				if find.tenths += lengthBonus(find.nodes); wanted(find.tenths, find.nodes) {
					find.path = t.path(b, end)
					visit(find)
				}
			}
		}
	}
}

// stronglyLinked returns, for each digit, the cells where it has a strong link.
func (b *board) stronglyLinked(rules inferences) (linked [10]cellSet) {
	pairs := b.withAtMost(2)
	for d := range allDigits.all() {
		if rules&lastDigit != 0 {
			linked[d] = b.cells[d].and(pairs)
		}
		for h := range solver.House(27) {
			if rules&lastPlace != 0 && b.slots[h][d].len() == 2 {
				linked[d] = linked[d].or(b.placesIn(h, d))
			}
		}
	}
	return linked
}

// path returns the candidates from the assumption to end, on a static trail.
func (t *trail) path(b *board, end fact) path {
	p := append(make(path, 0, 16), end.Candidate)
	for cause := [1]fact{end}; cause[0] != t.start; {
		p = append(p, t.causes(b, cause[0], cause[:0])[0].Candidate)
	}
	slices.Reverse(p)
	return p
}

// clashWithBoth returns the candidates that are false if either p or q is true.
func (b *board) clashWithBoth(p, q solver.Candidate) []solver.Candidate {
	switch {
	case p.Digit == q.Digit:
		return b.candidates(peers[p.Cell].and(peers[q.Cell]).and(b.cells[p.Digit]), 1<<p.Digit)
	case p.Cell == q.Cell:
		return b.candidates(only(p.Cell), ^(1<<p.Digit | 1<<q.Digit))
	case peers[p.Cell].has(q.Cell):
		return append(b.candidates(only(p.Cell), 1<<q.Digit), b.candidates(only(q.Cell), 1<<p.Digit)...)
	}
	return nil
}

// loopVictims returns the candidates outside a closed path that are false
// whether its even or its odd members are the true ones.
func (b *board) loopVictims(p path) []solver.Candidate {
	var seen [2][10]cellSet
	var inside cellSet
	for i, c := range p {
		seen[i%2][c.Digit] = seen[i%2][c.Digit].or(peers[c.Cell])
		inside = inside.or(only(c.Cell))
	}
	var out []solver.Candidate
	for d := range allDigits.all() {
		out = append(out, b.candidates(seen[0][d].and(seen[1][d]).and(b.cells[d]).minus(inside), 1<<d)...)
	}
	return out
}

package paste

import (
	"iter"
	"slices"
)

// Sizes of pieces, in cells.
const (
	shortestPart = 6  // anything shorter is a label or a number, unless its neighbours say otherwise
	shortestRun  = 40 // anything shorter is not taken for a broken puzzle, unless it has a line to itself
	longestRow   = 24 // anything longer is a run, unless it is pencil marks
)

// A piece is a part of one line that holds only cells: a row, a whole puzzle
// or a length of a wrapped run.
type piece struct {
	groups      []group
	line        int
	wordsBefore bool
	wordsAfter  bool
	shared      bool // its line holds other pieces or numbers

	// What it adds to the totals of its block: a row, and cells.
	counted bool
	weight  int
}

func (p piece) size() int {
	n := 0
	for _, g := range p.groups {
		n += len(g)
	}
	return n
}

func (p piece) cells() group   { return slices.Concat(p.groups...) }
func (p piece) wordy() bool    { return p.wordsBefore || p.wordsAfter }
func (p piece) hasGiven() bool { return slices.ContainsFunc(p.groups, group.hasGiven) }

// mayBeRule reports whether p is drawn like a horizontal border.
func (p piece) mayBeRule() bool { return !p.hasGiven() && drawsRules(commonBlank(p.groups...)) }

// isWhole reports whether p is a plain run of 81 cells.
func (p piece) isWhole() bool { return len(p.groups) == 1 && len(p.groups[0]) == 81 && p.hasGiven() }

// isRow reports whether p is about as long as a row.
func (p piece) isRow() bool {
	n := p.size()
	return !p.mayBeRule() && (shortestPart <= n && n <= 12 || p.isPencilRow())
}

func (p piece) isPencilRow() bool {
	return 8 <= len(p.groups) && len(p.groups) <= 11 && p.isPencilled()
}

// isPencilled reports whether every group is a single cell or a list of candidates.
func (p piece) isPencilled() bool {
	return !slices.ContainsFunc(p.groups, func(g group) bool { return len(g) > 1 && !g.isCandidates() })
}

// placed reads each group as one cell, of which only a lone digit is filled.
func (p piece) placed() group {
	cells := make(group, len(p.groups))
	for i, g := range p.groups {
		switch {
		case len(g) == 1:
			cells[i] = g[0]
		case count(g, isGiven) == 1:
			cells[i] = g[slices.IndexFunc(g, isGiven)]
		default:
			cells[i] = '.'
		}
	}
	return cells
}

// cutLine returns the pieces of a line, and whether the line is prose, which
// ends any grid above it.
func cutLine(text []rune) (pieces []piece, prose bool) {
	if pieces := tableRows(text); pieces != nil {
		return pieces, false
	}
	tokens, last := tokenize(text)
	words := last == wordGap || slices.ContainsFunc(tokens, func(t token) bool { return t.gap == wordGap })
	if len(tokens) == 0 {
		return nil, words || slices.Contains(text, '`')
	}
	all := cut(withoutRules(tokens), last)
	for i, p := range all {
		// Two equal lengths before it make even one cell the end of a wrapped run.
		tail := i >= 2 && all[i-1].size() > 12 && all[i-1].size() == all[i-2].size() && all[i-1].size() <= 40
		if p.size() >= shortestPart || tail {
			p.shared = len(all) > 1
			pieces = append(pieces, p)
		}
	}
	if slices.ContainsFunc(pieces, piece.isWhole) && count(pieces, piece.isRow) < fewestRows { // the rest are remarks
		pieces = slices.DeleteFunc(pieces, func(p piece) bool {
			n := p.size()
			return n < shortestRun || len(p.groups) > 1 && n%81 != 0 && (n < 79 || n > 83)
		})
	}
	switch {
	case len(pieces) > 0 || len(all) == 0:
		return pieces, false
	case !words:
		p := slices.MaxFunc(all, func(p, q piece) int { return p.size() - q.size() })
		p.shared = len(all) > 1
		return []piece{p}, false
	case !all[0].wordsBefore: // perhaps the end of a wrapped run
		return all[:1], true
	}
	return nil, true
}

// withoutRules drops the dashes and stars that decorate a line whose blanks are something else.
func withoutRules(tokens []token) []token {
	isRule := func(t token) bool { return len(t.group) > 1 && piece{groups: []group{t.group}}.mayBeRule() }
	if !slices.ContainsFunc(tokens, isRule) {
		return tokens
	}
	var others []group
	for _, t := range tokens {
		if !isRule(t) {
			others = append(others, t.group)
		}
	}
	blank, size := commonBlank(others...), piece{groups: others}.size()
	if blank == 0 && size < 81 || size == 1 { // no blanks, or just a comment's mark
		return tokens
	}
	kept, before := tokens[:0], cellGap
	for _, t := range tokens {
		if isRule(t) && commonBlank(t.group) != blank {
			before = max(before, t.gap, rowGap)
			continue
		}
		kept, before = append(kept, token{t.group, max(t.gap, before)}), cellGap
	}
	return kept
}

// cut divides tokens at prose and labels, at brackets that enclose rows rather
// than single cells, and around every group long enough to stand alone.
func cut(tokens []token, last gap) []piece {
	var pieces []piece
	words := false
	add := func(part []token) {
		words = words || part[0].gap == wordGap
		p := piece{groups: make([]group, len(part)), wordsBefore: words}
		for i, t := range part {
			p.groups[i] = t.group
		}
		if part[0].gap == wordGap && len(pieces) > 0 {
			pieces[len(pieces)-1].wordsAfter = true
		}
		pieces = append(pieces, plainCells(p))
	}
	long := func(t token) bool { return len(t.group) >= shortestPart && !t.isCandidates() }
	for stretch := range split(tokens, func(_, t token) bool { return t.gap >= stopGap }) {
		if n := len(stretch[0].group); len(stretch) == 2 && n%3 == 0 && n+len(stretch[1].group) == 9 && stretch[1].gap == cellGap {
			add(stretch) // three boxes that lost one of their spaces
			continue
		}
		rows := enclosesRows(stretch)
		for part := range split(stretch, func(s, t token) bool { return rows && t.gap == rowGap || long(s) || long(t) }) {
			add(part)
		}
	}
	for i := len(pieces) - 1; i >= 0; i-- {
		if pieces[i].wordsAfter || last == wordGap {
			pieces[i].wordsAfter, last = true, wordGap
		}
	}
	return pieces
}

// enclosesRows reports whether most cells lie in sizeable parts between row gaps.
func enclosesRows(tokens []token) bool {
	if len(tokens) == 9 && slices.ContainsFunc(tokens[1:], func(t token) bool { return len(t.group) > 1 && len(t.group) < 8 && t.isCandidates() }) {
		return false // a row whose pencil marks are in brackets
	}
	balance := 0
	for part := range split(tokens, func(_, t token) bool { return t.gap == rowGap }) {
		n := 0
		for _, t := range part {
			n += len(t.group)
		}
		if n < shortestPart || len(part) == 1 && part[0].isCandidates() {
			n = -n
		}
		balance += n
	}
	return balance > 0
}

// split yields the parts of tokens, parting each two neighbours for which between holds.
func split(tokens []token, between func(s, t token) bool) iter.Seq[[]token] {
	return func(yield func([]token) bool) {
		start := 0
		for i := 1; i <= len(tokens); i++ {
			if i == len(tokens) || between(tokens[i-1], tokens[i]) {
				if !yield(tokens[start:i]) {
					return
				}
				start = i
			}
		}
	}
}

// plainCells rewrites a list whose cells are written 5.0, 05, -1 or __ with one character each.
func plainCells(p piece) piece {
	if len(p.groups) < 8 || p.size() == len(p.groups) {
		return p
	}
	cells := make(group, len(p.groups))
	bare, dressed := 0, 0 // digits
	for i, g := range p.groups {
		switch {
		case len(g) == 1:
			cells[i], bare = g[0], bare+count(g, isDigit)
		case matches(g, "d."), matches(g, "d.0"), matches(g, "d.00"):
			cells[i], dressed = g[0], dressed+1
		case matches(g, "0d"):
			cells[i], dressed = g[1], dressed+1
		case matches(g, "-1"):
			cells[i] = '.'
		case matches(g, "--"), matches(g, "__"):
			cells[i] = g[0]
		default:
			return p
		}
	}
	// Beside the same thing written with one character, two are a lost space.
	spaced := func(g group) bool { return matches(g, "-") || matches(g, "_") || matches(g, ".") }
	decimal := slices.ContainsFunc(p.groups, func(g group) bool { return len(g) > 2 })
	if bare == 0 && (dressed > 2 || decimal) || dressed == 0 && !slices.ContainsFunc(p.groups, spaced) {
		p.groups = singles(cells).groups
	}
	return p
}

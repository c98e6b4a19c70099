package band

import (
	"context"
	"slices"

	"sudokubot/solver/internal/arena"
)

// A table counts the fillings of one band, for one block of lanes.
//
// A filling is a triple of row splits, each of which crosses its box's column
// split. So the table is the band's list of triples, summed through one box
// after another. Which rows go into each sum is the same for every block, and
// is worked out once, as a script for gather.
type table struct {
	outer, inner, lane             []split // the column splits of the band's boxes
	outerRows, innerRows, laneRows []split // their row splits
	triples                        []triple

	innerScripts [][]uint16 // for each inner split, sums crossed into partial
	outerScript  []uint16   // sums partial into fillings

	crossed  []vector // by lane row split: 1 where it crosses the lane's split
	partial  []vector // by outer row split, for one inner split
	fillings []vector // by outer split, then inner split
	peak     uint32   // no lane of fillings is greater
}

func newTable(p *Plan, band int) *table {
	rows := &p.bands[band]
	t := &table{
		outer: p.stacks[p.outer].splits[band], outerRows: rows.splits[p.outer],
		inner: p.stacks[p.inner].splits[band], innerRows: rows.splits[p.inner],
		lane: p.stacks[p.lane].splits[band], laneRows: rows.splits[p.lane],
		triples: make([]triple, len(rows.triples)),
	}
	for i, r := range rows.triples {
		t.triples[i] = triple{r[p.outer], r[p.inner], r[p.lane]}
	}
	slices.SortFunc(t.triples, func(a, b triple) int { return int(a[0]) - int(b[0]) })
	return t
}

// size returns how many vectors and script words t needs. It is too small if
// ctx has ended.
func (t *table) size(ctx context.Context) (vectors, words int) {
	uses := make([]int, len(t.innerRows))
	for _, r := range t.triples {
		uses[r[1]]++
	}
	for i, r := range t.innerRows {
		if ctx.Err() == nil {
			words += uses[i] * crossings(r, t.inner)
		}
	}
	for _, s := range t.outer {
		if ctx.Err() == nil {
			words += 1 + crossings(s, t.outerRows)
		}
	}
	words += len(t.inner)*len(t.outerRows) + 1
	return len(t.laneRows) + len(t.outerRows) + len(t.outer)*len(t.inner), words
}

func crossings(s split, others []split) (n int) {
	for _, other := range others {
		n += oneIf(s.crosses(other))
	}
	return n
}

// oneIf compiles without a branch, which matters where b is a toss-up.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// prepare takes t's memory from a, as size gave it, and writes the scripts.
func (t *table) prepare(ctx context.Context, a *arena.Arena, words int) error {
	t.crossed = arena.Take[vector](a, len(t.laneRows))
	t.partial = arena.Take[vector](a, len(t.outerRows))
	t.fillings = arena.Take[vector](a, len(t.outer)*len(t.inner))

	// Every row is written, but n moves past only those that belong. The word
	// that size adds is for the last that does not.
	script, n := arena.Take[uint16](a, words), 0
	for _, s := range t.outer {
		if err := ctx.Err(); err != nil {
			return err
		}
		head := n
		n++
		for i, r := range t.outerRows {
			script[n] = address(uint16(i))
			n += oneIf(s.crosses(r))
		}
		script[head] = uint16(n - head - 1)
	}
	t.outerScript = script[:n]

	t.innerScripts = make([][]uint16, len(t.inner))
	belongs := make([]int, len(t.innerRows))
	for i, s := range t.inner {
		if err := ctx.Err(); err != nil {
			return err
		}
		for j, r := range t.innerRows {
			belongs[j] = oneIf(s.crosses(r))
		}
		start := n
		for rest := t.triples; len(rest) > 0; {
			head, outerRow := n, rest[0][0]
			for n++; len(rest) > 0 && rest[0][0] == outerRow; rest = rest[1:] {
				script[n] = address(rest[0][2])
				n += belongs[rest[0][1]]
			}
			script[head] = uint16(n - head - 1)
		}
		t.innerScripts[i] = script[start:n]
	}
	return nil
}

// fill computes the table for the given band's splits in a block of orbits.
func (t *table) fill(ctx context.Context, block []orbit, band int) error {
	clear(t.crossed)
	for lane, o := range block {
		if o.size == 0 {
			continue
		}
		s := t.lane[o.triple[band]]
		for i, r := range t.laneRows {
			t.crossed[i][lane] = uint16(oneIf(s.crosses(r)))
		}
	}
	var peak, ignored vector
	for i, script := range t.innerScripts {
		if err := ctx.Err(); err != nil {
			return err
		}
		gather(t.partial, 1, t.crossed, script, &ignored)
		gather(t.fillings[i:], len(t.inner), t.partial, t.outerScript, &peak)
	}
	t.peak = uint32(slices.Max(peak[:]))
	return nil
}

// row returns the fillings for one outer split, by inner split.
func (t *table) row(outer uint16) []vector {
	return t.fillings[int(outer)*len(t.inner):][:len(t.inner)]
}

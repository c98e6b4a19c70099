package band

import (
	"context"
	"math"
	"math/big"
	"slices"

	"sudokubot/solver/internal/arena"
)

// A Counter is a plan that holds the memory it needs.
type Counter struct {
	plan   *Plan
	arena  *arena.Arena
	tables [3]*table
	words  [3]int

	// terms[i] holds the addresses of the inner stack's triples, turned so that
	// band i comes last.
	terms [3][]triple

	sum  big.Int
	stop func(sum *big.Int, done float64) bool
}

// Reserve waits until the process can spare the memory for a plan that fits, or
// ctx ends. The caller must call Release.
func (p *Plan) Reserve(ctx context.Context) (*Counter, error) {
	c := &Counter{plan: p}
	if p.bands == nil {
		return c, nil
	}
	bytes := 0
	for i := range c.tables {
		c.tables[i] = newTable(p, i)
		var vectors int
		vectors, c.words[i] = c.tables[i].size(ctx)
		bytes += vectors*vectorBytes + 2*c.words[i] + arena.Alignment
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var err error
	if c.arena, err = arena.New(ctx, bytes); err != nil {
		return nil, err
	}
	return c, nil
}

// Release gives back the memory of c.
func (c *Counter) Release() {
	if c.arena != nil {
		c.arena.Free()
	}
	*c = Counter{}
}

// Run counts, once. It often passes the sum so far and the share of the work
// done to stop, which must not keep the sum. If stop returns true or ctx ends,
// the count is not complete, and is a lower bound.
func (c *Counter) Run(ctx context.Context, stop func(sum *big.Int, done float64) bool) (count *big.Int, complete bool) {
	c.stop = stop
	complete = c.plan.bands == nil || c.run(ctx)
	return new(big.Int).Set(&c.sum), complete
}

func (c *Counter) run(ctx context.Context) bool {
	p := c.plan
	inner := p.stacks[p.inner].triples
	for i, t := range c.tables {
		if t.prepare(ctx, c.arena, c.words[i]) != nil {
			return false
		}
		c.terms[i] = make([]triple, len(inner))
		for j, s := range inner {
			c.terms[i][j] = triple{address(s[(i+1)%3]), address(s[(i+2)%3]), address(s[i])}
		}
	}
	for n := range p.blocks() {
		if c.stop(&c.sum, float64(n)/float64(p.blocks())) || !c.addBlock(ctx, n) {
			return false
		}
	}
	return true
}

// addBlock adds the solutions of the n'th block of orbits to the sum, and
// reports whether it finished.
func (c *Counter) addBlock(ctx context.Context, n int) bool {
	p := c.plan
	block := p.orbits[n*lanes : min((n+1)*lanes, len(p.orbits))]
	last := 0
	for i, t := range c.tables {
		if t.fill(ctx, block, i) != nil {
			return false
		}
		if t.peak == 0 {
			return true
		}
		if t.peak > c.tables[last].peak {
			last = i
		}
	}

	// The kernel is quickest if the product of the first two bands fits 15 bits,
	// so the band with the greatest numbers goes last. It adds up in 32 bits, so
	// the terms go in runs too short to overflow.
	i, j := (last+1)%3, (last+2)%3
	u, v, w := c.tables[i], c.tables[j], c.tables[last]
	wide := u.peak*v.peak > math.MaxInt16
	run := int(math.MaxUint32 / (2 * u.peak * v.peak * w.peak))

	const termsPerBatch = 1 << 15 // well under a millisecond with AVX2
	outer, terms := p.stacks[p.outer].triples, c.terms[last]
	left := len(outer)
	var sums pairSums
	for batch := range slices.Chunk(outer, 1+termsPerBatch/len(terms)) {
		if ctx.Err() != nil {
			return false
		}
		for _, t := range batch {
			for part := range slices.Chunk(terms, run) {
				dot(&sums, u.row(t[i]), v.row(t[j]), w.row(t[last]), part, wide)
			}
		}
		c.add(&sums, block)
		left -= len(batch)
		done := (float64(n+1) - float64(left)/float64(len(outer))) / float64(p.blocks())
		if left > 0 && c.stop(&c.sum, done) {
			return false
		}
	}
	return true
}

// add moves sums into the total, each as often as its orbits stand for.
func (c *Counter) add(sums *pairSums, block []orbit) {
	// A batch has under 2^16 terms, a pair of lanes is under 2^26, and the
	// orbits of a stack hold under 2^15 triples.
	var batch uint64
	for lane := 0; lane < len(block); lane += 2 {
		batch += sums[lane/2] * uint64(block[lane].size)
	}
	*sums = pairSums{}
	var a, b big.Int
	c.sum.Add(&c.sum, a.Mul(a.SetUint64(batch), b.SetUint64(c.plan.symmetry)))
}

package band

import (
	"context"
	"time"
)

// maxMemory is the most that a plan may expect its tables to take, in bytes.
const maxMemory = 48 << 20

// A Plan is the cheapest way found to count one grid.
type Plan struct {
	bands              *[3]chute // nil if the grid is already refuted
	stacks             *[3]chute
	outer, inner, lane int // which stack plays each part
	orbits             []orbit
	symmetry           uint64 // how many solutions each counted one stands for

	cycles float64
	fits   bool
}

// NewPlan plans the count of g, in which 0 is a blank. Its only error is ctx's.
func NewPlan(ctx context.Context, g *[81]uint8) (*Plan, error) {
	l, err := newLayout(ctx, g)
	if err != nil {
		return nil, err
	}
	if l.impossible() {
		return &Plan{fits: true}, nil
	}
	var givenDigits uint32
	for _, digit := range g {
		givenDigits |= 1 << digit >> 1
	}
	symmetry := 1
	for k := range 3 {
		symmetry *= len(l[0][k].orders) * len(l[1][k].orders)
	}

	var best Plan
	for direction := range l {
		for lane := range 3 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			p := Plan{bands: &l[1-direction], stacks: &l[direction], lane: lane, symmetry: uint64(symmetry)}
			p.orbits = p.stacks[lane].orbits(givenDigits)
			for _, step := range [2]int{1, 2} {
				p.outer, p.inner = (lane+step)%3, (lane+3-step)%3
				if p.weigh(); best.bands == nil || p.beats(&best) {
					best = p
				}
			}
		}
	}
	return &best, nil
}

func (p *Plan) beats(other *Plan) bool {
	if p.fits != other.fits {
		return p.fits
	}
	return p.cycles < other.cycles
}

// Fits reports whether the count stays within the memory that one may take. A
// plan that does not fit can only be sampled.
func (p *Plan) Fits() bool { return p.fits }

// Cost returns roughly how long the count takes on an idle, recent core.
func (p *Plan) Cost() time.Duration {
	const cyclesPerNanosecond = 3
	return time.Duration(p.cycles / cyclesPerNanosecond)
}

// weigh predicts the time and memory that the count takes. The factors are
// cycles for each pass of the loops in table.go and counter.go, as measured.
func (p *Plan) weigh() {
	const crossing = 216.0 / splitCount // the share of splits that cross a given one
	var setup, block, bytes, innerSplits float64
	for i := range p.bands {
		var (
			outer     = float64(len(p.stacks[p.outer].splits[i]))
			inner     = float64(len(p.stacks[p.inner].splits[i]))
			outerRows = float64(len(p.bands[i].splits[p.outer]))
			laneRows  = float64(len(p.bands[i].splits[p.lane]))
			triples   = float64(len(p.bands[i].triples))
		)
		innerSplits += inner
		setup += 4*inner*triples + 8*outer*outerRows + 40*outer*inner
		block += 6*lanes*laneRows + kernelCost()*inner*(1.3*crossing*(triples+outer*outerRows)+8*(outer+outerRows))
		bytes += inner * (vectorBytes*outer + 2*(crossing*triples+outerRows))
	}
	outer, inner := float64(len(p.stacks[p.outer].triples)), float64(len(p.stacks[p.inner].triples))
	block += outer * (kernelCost()*3.5*inner + 2*innerSplits + 60)
	p.cycles = setup + float64(p.blocks())*block
	p.fits = bytes <= maxMemory
}

func (p *Plan) blocks() int { return (len(p.orbits) + lanes - 1) / lanes }

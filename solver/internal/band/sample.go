package band

import "math/rand/v2"

// A Sampler draws terms of the sum at random. Their mean, scaled by how many
// terms there are, estimates the count. Unlike the scores of random walks down
// a search, the terms are bounded, and they vary least on the sparsest grids,
// which are the ones that cannot be counted.
type Sampler struct {
	bands, stacks *[3]chute
	scale         float64
	starts        [3][]int // where each first split's triples start, in each band
}

// Sampler returns a sampler for the plan's grid, whether the plan fits or not.
func (p *Plan) Sampler() *Sampler {
	s := &Sampler{bands: p.bands, stacks: p.stacks, scale: float64(p.symmetry)}
	if p.bands == nil {
		return s
	}
	for k := range 3 {
		s.scale *= float64(len(p.stacks[k].triples))
		s.starts[k] = make([]int, len(p.bands[k].splits[0])+1)
		for i, t := range p.bands[k].triples {
			s.starts[k][t[0]+1] = i + 1
		}
	}
	return s
}

// Sample returns a random number whose expected value is the count.
func (s *Sampler) Sample(random *rand.Rand) float64 {
	if s.bands == nil {
		return 0
	}
	var columns [3][3]split // by band, then stack
	for k := range s.stacks {
		stack := &s.stacks[k]
		for band, place := range stack.triples[random.IntN(len(stack.triples))] {
			columns[band][k] = stack.splits[band][place]
		}
	}
	score := s.scale
	for band := 0; band < 3 && score > 0; band++ {
		score *= float64(s.fillings(band, columns[band]))
	}
	return score
}

// fillings counts the ways to fill a band whose boxes have the given column splits.
func (s *Sampler) fillings(band int, columns [3]split) (n int) {
	rows, starts := &s.bands[band], s.starts[band]
	second, third := rows.splits[1], rows.splits[2]
	for first, r := range rows.splits[0] {
		if !columns[0].crosses(r) {
			continue
		}
		for _, t := range rows.triples[starts[first]:starts[first+1]] {
			n += oneIf(columns[1].crosses(second[t[1]])) & oneIf(columns[2].crosses(third[t[2]]))
		}
	}
	return n
}

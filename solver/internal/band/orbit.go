package band

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// An orbit is a set of a stack's triples that lead to equally many solutions,
// because they differ only by a relabelling of digits that no given holds.
type orbit struct {
	triple triple // any one of them
	size   uint32
}

// orbits groups the triples of c. Each even-numbered orbit has the size of the
// next, which is what the kernel needs to add their lanes together; where there
// is no such next, an orbit of size 0 fills the place.
func (c *chute) orbits(givenDigits uint32) []orbit {
	var orbits []orbit
	if bits.OnesCount32(givenDigits) >= 8 {
		orbits = make([]orbit, len(c.triples))
		for i, t := range c.triples {
			orbits[i] = orbit{t, 1}
		}
		return orbits
	}

	place := make(map[uint64]int)
	for _, t := range c.triples {
		key := c.orbitKey(t, givenDigits)
		i, ok := place[key]
		if !ok {
			i = len(orbits)
			place[key] = i
			orbits = append(orbits, orbit{triple: t})
		}
		orbits[i].size++
	}
	slices.SortStableFunc(orbits, func(a, b orbit) int { return cmp.Compare(b.size, a.size) })
	paired := make([]orbit, 0, len(orbits)+lanes)
	for i, o := range orbits {
		if len(paired)%2 == 1 && o.size != orbits[i-1].size {
			paired = append(paired, orbit{})
		}
		paired = append(paired, o)
	}
	return paired
}

// orbitKey is equal for the triples of one orbit. Up to a relabelling of the
// other digits, a triple is fixed by where its first two boxes put the given
// ones, and by how many digits move one line on from the first to the second.
func (c *chute) orbitKey(t triple, givenDigits uint32) uint64 {
	a, b := c.splits[0][t[0]], c.splits[1][t[1]]
	least := uint64(math.MaxUint64)
	for _, order := range c.orders {
		key := uint64(bits.OnesCount32(a.line(order[0]) & b.line(order[1])))
		for _, i := range order[:2] {
			key = key<<18 | uint64(a.line(i)&givenDigits)<<9 | uint64(b.line(i)&givenDigits)
		}
		least = min(least, key)
	}
	return least
}

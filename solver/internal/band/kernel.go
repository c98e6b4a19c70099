package band

import "unsafe"

const (
	lanes       = 32
	vectorBytes = 2 * lanes
)

// A vector holds a number of fillings for each lane. A band has at most 1,728
// fillings for given column splits, and at most 288 once its rows are told
// apart, by givens or by their order.
type vector [lanes]uint16

// pairSums holds a sum for each pair of neighbouring lanes.
type pairSums [lanes / 2]uint64

// address turns a place in a slice of vectors into the form that scripts and
// terms hold: an offset in units of 8 bytes, which the processor scales free.
func address(place uint16) uint16 { return place * (vectorBytes / 8) }

func at(vectors []vector, address uint16) *vector { return &vectors[address/(vectorBytes/8)] }

// gatherPortable runs a script: a series of lists, each a length and then that
// many addresses in src. It stores the sum of each list in every stride'th
// vector of dst. It raises the greatest lane of peak to the greatest stored, or
// to less than twice that.
func gatherPortable(dst []vector, stride int, src []vector, script []uint16, peak *vector) {
	// No lane overflows, so four can be added as one word.
	type words = [lanes / 4]uint64
	var union uint64
	for i := 0; len(script) > 0; i += stride {
		end := 1 + int(script[0])
		var a, b, c, d, e, f, g, h uint64
		for _, address := range script[1:end] {
			w := (*words)(unsafe.Pointer(at(src, address)))
			a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
		}
		*(*words)(unsafe.Pointer(&dst[i])) = words{a, b, c, d, e, f, g, h}
		union |= a | b | c | d | e | f | g | h
		script = script[end:]
	}
	peak[0] |= uint16(union | union>>16 | union>>32 | union>>48)
}

// dotPortable adds to sums, for each term, the lane-wise product of the vectors
// that it addresses in u, v and w.
func dotPortable(sums *pairSums, u, v, w []vector, terms []triple) {
	for i := range terms {
		x, y, z := at(u, terms[i][0]), at(v, terms[i][1]), at(w, terms[i][2])
		for n := 0; n < lanes; n += 4 {
			sums[n/2] += uint64(x[n])*uint64(y[n])*uint64(z[n]) + uint64(x[n+1])*uint64(y[n+1])*uint64(z[n+1])
			sums[n/2+1] += uint64(x[n+2])*uint64(y[n+2])*uint64(z[n+2]) + uint64(x[n+3])*uint64(y[n+3])*uint64(z[n+3])
		}
	}
}

// portableCost is about how many times slower the portable kernels are than AVX2.
const portableCost = 12

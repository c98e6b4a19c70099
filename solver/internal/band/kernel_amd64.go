//go:build !purego

package band

import "golang.org/x/sys/cpu"

func kernelCost() float64 {
	if cpu.X86.HasAVX2 {
		return 1
	}
	return portableCost
}

// gather is gatherPortable, but may check no bounds.
func gather(dst []vector, stride int, src []vector, script []uint16, peak *vector) {
	if cpu.X86.HasAVX2 {
		gatherAVX2(dst, stride, src, script, peak)
	} else {
		gatherPortable(dst, stride, src, script, peak)
	}
}

// dot is dotPortable, but may check no bounds. No pair of lanes may gain 2^32
// in one call, and unless wide, no product of u and v may reach 2^15.
func dot(sums *pairSums, u, v, w []vector, terms []triple, wide bool) {
	if cpu.X86.HasAVX2 {
		dotAVX2(sums, u, v, w, terms, wide)
	} else {
		dotPortable(sums, u, v, w, terms)
	}
}

//go:noescape
func gatherAVX2(dst []vector, stride int, src []vector, script []uint16, peak *vector)

//go:noescape
func dotAVX2(sums *pairSums, u, v, w []vector, terms []triple, wide bool)

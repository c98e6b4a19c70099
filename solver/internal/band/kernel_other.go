//go:build !amd64 || purego

package band

func kernelCost() float64 { return portableCost }

func gather(dst []vector, stride int, src []vector, script []uint16, peak *vector) {
	gatherPortable(dst, stride, src, script, peak)
}

func dot(sums *pairSums, u, v, w []vector, terms []triple, _ bool) {
	dotPortable(sums, u, v, w, terms)
}

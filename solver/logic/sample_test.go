//go:build !soak

package logic_test

// corpusStride makes the corpus tests take a sample. The build tag soak takes all.
const corpusStride = 10

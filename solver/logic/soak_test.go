//go:build soak

package logic_test

const corpusStride = 1

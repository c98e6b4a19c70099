//go:build !unix

package arena

import "unsafe"

// allocate takes from the heap, and leaves the block to the garbage collector.
func allocate(size int) ([]byte, error) {
	block := make([]byte, size+Alignment)
	skip := int(-uintptr(unsafe.Pointer(&block[0])) % Alignment)
	return block[skip : skip+size : skip+size], nil
}

func release([]byte) {}

//go:build unix

package arena

import "golang.org/x/sys/unix"

func allocate(size int) ([]byte, error) {
	return unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
}

func release(block []byte) {
	if err := unix.Munmap(block); err != nil {
		panic(err) // only a block that allocate did not return is refused
	}
}

//go:build !race

package scan_test

import (
	"encoding/binary"
	"runtime"
	"testing"

	"sudokubot/solver/scan"
)

// craftedWebP returns a valid lossless picture of 256×256 pixels that has so many
// groups of Huffman trees, each as large as can be.
func craftedWebP(groups int) []byte {
	var stream []byte
	written := 0
	put := func(value, bits int) {
		for i := range bits {
			if written%8 == 0 {
				stream = append(stream, 0)
			}
			stream[written/8] |= byte(value >> i & 1 << (written % 8))
			written++
		}
	}
	putCode := func(code, bits int) {
		for i := bits - 1; i >= 0; i-- {
			put(code>>i, 1)
		}
	}
	// full writes a tree in which the first 2^length symbols have that length. The
	// code for the lengths has one symbol, so they take no bits.
	full := func(length int) {
		put(15<<1, 5)
		for _, symbol := range []int{17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} {
			if symbol == length {
				put(1, 3)
			} else {
				put(0, 3)
			}
		}
		put(1|5<<1, 4)
		put(1<<length-2, 12)
	}
	put(0x2f, 8)
	put(255|255<<14, 32)
	put(11<<2|1<<1, 6) // no transform, and the largest colour cache
	put(1, 5)          // a group for each tile of 4×4, from a picture with no cache
	full(8)
	full(8)
	put(1, 4) // blue, alpha and distance are always 0
	put(1, 4)
	put(1, 4)
	for tile := range 64 * 64 {
		putCode(tile%groups&255, 8)
		putCode(tile%groups>>8, 8)
	}
	for range groups {
		for _, length := range []int{11, 8, 8, 8, 5} {
			full(length)
		}
	}
	stream = append(stream, make([]byte, 256*256*5+len(stream)%2)...)
	file := binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(12+len(stream)))
	return append(binary.LittleEndian.AppendUint32(append(file, "WEBPVP8L"...), uint32(len(stream))), stream...)
}

func TestHuffmanTreesAreCharged(t *testing.T) {
	data := craftedWebP(900)
	limit, err := scan.Memory(data)
	if err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err = scan.Read(t.Context(), data)
	runtime.ReadMemStats(&after)
	wantRefusal(t, err, scan.Error{Reason: scan.NoGrid})
	if used := int64(after.TotalAlloc - before.TotalAlloc); used > limit || used < limit/2 {
		t.Errorf("Read allocated %d bytes; Memory said %d", used, limit)
	}
	_, err = scan.Memory(craftedWebP(2600))
	wantRefusal(t, err, scan.Error{Reason: scan.TooLarge})
}

package band

import (
	"math/bits"
	"sync"
)

const (
	allDigits  = 1<<9 - 1
	splitCount = 1680 // 9! / (3! 3! 3!)

	// eachLine copies a set of digits into every line of a split.
	eachLine = 1 | 1<<10 | 1<<20
)

// A split holds a set of three digits for each line of a box, ten bits apart.
type split uint32

func newSplit(a, b, c uint32) split { return split(a | b<<10 | c<<20) }

// line returns the digits of line i, with bit d-1 for digit d.
func (s split) line(i int) uint32 { return uint32(s) >> (10 * i) & allDigits }

// crosses reports whether every line of s shares a digit with every line of t.
func (s split) crosses(t split) bool {
	// Adding allDigits to a line carries into its spare bit unless it is empty.
	const fill, spare = allDigits * eachLine, (allDigits + 1) * eachLine
	a := s.line(0)*eachLine&uint32(t) + fill
	b := s.line(1)*eachLine&uint32(t) + fill
	c := s.line(2)*eachLine&uint32(t) + fill
	return a&b&c&spare == spare
}

// A triple names a split for each box of a chute, by its place in a list.
type triple [3]uint16

// A catalogue lists every split, and the 56 ways to extend each to a triple.
type catalogue struct {
	splits   [splitCount]split
	partners [splitCount][56][2]uint16
}

// theCatalogue takes 380 KB and about a millisecond, on first use.
var theCatalogue = sync.OnceValue(func() *catalogue {
	var triads []uint32
	var triadPlace [allDigits + 1]uint8
	for m := range uint32(allDigits + 1) {
		if bits.OnesCount32(m) == 3 {
			triadPlace[m] = uint8(len(triads))
			triads = append(triads, m)
		}
	}

	cat := new(catalogue)
	var place [84][84]uint16 // of a split, by its first two lines
	var n uint16
	for i, a := range triads {
		for j, b := range triads {
			if a&b == 0 {
				cat.splits[n], place[i][j] = newSplit(a, b, allDigits^a^b), n
				n++
			}
		}
	}

	// In the second box some digits of each line move one line on, as many from
	// each, and the rest move one line back. In the third box they do the opposite.
	for n, s := range cat.splits {
		a, b, c := s.line(0), s.line(1), s.line(2)
		as, bs, cs := subsets(a), subsets(b), subsets(c)
		partners := cat.partners[n][:0]
		for _, size := range [][2]int{{0, 1}, {1, 4}, {4, 7}, {7, 8}} {
			for _, x := range as[size[0]:size[1]] {
				for _, y := range bs[size[0]:size[1]] {
					for _, z := range cs[size[0]:size[1]] {
						partners = append(partners, [2]uint16{
							place[triadPlace[z|b&^y]][triadPlace[x|c&^z]],
							place[triadPlace[y|c&^z]][triadPlace[z|a&^x]],
						})
					}
				}
			}
		}
	}
	return cat
})

// subsets returns the subsets of three digits, from the smallest.
func subsets(triad uint32) [8]uint32 {
	a := triad & -triad
	b := (triad ^ a) & -(triad ^ a)
	c := triad ^ a ^ b
	return [8]uint32{0, a, b, c, a | b, a | c, b | c, triad}
}

package render

import "math"

// A palette holds the colours of one picture: the inks, each at its own number,
// and then the blends that the edges of shapes have called for so far.
type palette struct {
	colours []rgb
	blends  [inkCount][fullCover][256]uint8 // 1 + the index of a blend, or 0 if not yet known
}

const (
	maxColours = 255
	// sameColour is the squared distance within which one colour serves for
	// another, which keeps room in the palette for those that differ.
	sameColour = 3 * 5 * 5
)

func (p *palette) reset() {
	clear(p.blends[:])
	p.colours = p.colours[:0]
	for i := range inkCount {
		p.colours = append(p.colours, i.rgb())
	}
}

// blend returns the colour of a pixel that was under, once i covers part of it.
func (p *palette) blend(i ink, cover, under uint8) uint8 {
	known := &p.blends[i][cover][under]
	if *known == 0 {
		var mix rgb
		for k, over := range p.colours[i] {
			mix[k] = uint8((int(over)*int(cover) + int(p.colours[under][k])*int(fullCover-cover)) / fullCover)
		}
		*known = 1 + p.index(mix)
	}
	return *known - 1
}

// index returns the colour nearest to want, which it adds if need be and if
// there is room.
func (p *palette) index(want rgb) uint8 {
	nearest, least := 0, math.MaxInt
	for i, have := range p.colours {
		distance := 0
		for k := range have {
			d := int(have[k]) - int(want[k])
			distance += d * d
		}
		if distance < least {
			nearest, least = i, distance
		}
	}
	if least > sameColour && len(p.colours) < maxColours {
		nearest = len(p.colours)
		p.colours = append(p.colours, want)
	}
	return uint8(nearest)
}

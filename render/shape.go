package render

import (
	"image"
	"image/color"
	"iter"
	"slices"
	"sync"

	"github.com/fogleman/gg"
)

// A shape is something that gg draws in one colour.
type shape struct {
	bounds image.Rectangle // holds all that draw touches; at most pictureSize wide
	draw   func(*gg.Context)
	cached func() []span // nil for a shape that is used once
}

// A span is a run of pixels in one row that a shape covers equally.
type span struct {
	x, y, n int16
	cover   uint8 // from 1 to fullCover
}

// fullCover is the number of steps from a pixel outside a shape to one inside.
// More would make edges no smoother to the eye, and files larger.
const fullCover = 4

// newTile returns a shape that is traced once, when it is first needed.
func newTile(bounds image.Rectangle, draw func(*gg.Context)) *shape {
	s := &shape{bounds: bounds, draw: draw}
	s.cached = sync.OnceValue(func() []span { return slices.Clone(slices.Collect(s.trace())) })
	return s
}

// stripHeight is how many rows are traced at a time. A gg context for the whole
// picture would take 4 MB.
const stripHeight = 128

// A strip has a spare row on top, which gg's rasterizer soils when a path
// starts above it.
var strips = sync.Pool{New: func() any { return gg.NewContext(pictureSize, 1+stripHeight) }}

// trace draws s with gg and returns the pixels that it covered.
func (s *shape) trace() iter.Seq[span] {
	return func(yield func(span) bool) {
		dc := strips.Get().(*gg.Context)
		defer strips.Put(dc)
		strip := dc.Image().(*image.RGBA)
		for top := s.bounds.Min.Y; top < s.bounds.Max.Y; top += stripHeight {
			clear(strip.Pix)
			dc.Push()
			dc.Translate(float64(-s.bounds.Min.X), float64(1-top))
			dc.SetColor(color.Black)
			s.draw(dc)
			dc.Pop()
			for y := top; y < min(top+stripHeight, s.bounds.Max.Y); y++ {
				row := strip.Pix[strip.PixOffset(0, 1+y-top):][:4*s.bounds.Dx()]
				if !scanRow(row, s.bounds.Min.X, y, yield) {
					return
				}
			}
		}
	}
}

// scanRow yields the spans in a row of RGBA pixels that starts at (left, y).
func scanRow(row []uint8, left, y int, yield func(span) bool) bool {
	cover := func(x int) uint8 { return uint8((uint(row[4*x+3])*fullCover + 127) / 255) }
	for x, width := 0, len(row)/4; x < width; {
		if row[4*x+3] == 0 { // most pixels
			x++
			continue
		}
		start, c := x, cover(x)
		for x < width && cover(x) == c {
			x++
		}
		if c != 0 && !yield(span{int16(left + start), int16(y), int16(x - start), c}) {
			return false
		}
	}
	return true
}

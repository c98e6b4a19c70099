package render

import (
	"bytes"
	"strconv"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
)

// PNG returns the picture of b. It is safe for concurrent use.
func (b *Board) PNG() []byte {
	dc := gg.NewContext(1000, 1000)
	dc.SetRGB(1, 1, 1)
	dc.Clear()
	f, _ := opentype.Parse(gobold.TTF)
	face, _ := opentype.NewFace(f, &opentype.FaceOptions{Size: 70, DPI: 72})
	dc.SetFontFace(face)
	for i, d := range b.Givens {
		x, y := float64(50+i%9*100), float64(50+i/9*100)
		dc.SetRGB(1, 1-float64(b.Marks[i]%8)/16, 1)
		dc.DrawRectangle(x, y, 100, 100)
		dc.FillPreserve()
		dc.SetRGB(0, 0, 0)
		dc.Stroke()
		if d == 0 {
			d = b.Filled[i]
			dc.SetRGB(0.1, 0.3, 0.8)
		}
		if 1 <= d && d <= 9 {
			dc.DrawStringAnchored(strconv.Itoa(int(d)), x+50, y+75, 0.5, 0)
		}
	}
	var out bytes.Buffer
	_ = dc.EncodePNG(&out) // a bytes.Buffer takes every write
	return out.Bytes()
}

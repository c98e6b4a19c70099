package scan

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"

	"golang.org/x/image/webp"
)

// The limits past which a picture is [TooLarge], besides [MaxBytes].
const (
	maxPixels = 50_000_000
	maxSide   = 1 << 15
	maxMemory = 128 << 20
)

// A format is a kind of picture file. Those that cannot be read have only a
// name and magic.
type format struct {
	name   string
	magic  []string // a ? stands for any byte
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// memory bounds what decode allocates for w×h pixels, or is negative if
	// the file is corrupt.
	memory func(data []byte, w, h int64) int64
}

var formats = [...]format{
	{"PNG", []string{"\x89PNG\r\n\x1a\n"}, png.DecodeConfig, png.Decode, pngMemory},
	{"JPEG", []string{"\xff\xd8\xff"}, jpeg.DecodeConfig, jpeg.Decode, jpegMemory},
	{"WebP", []string{"RIFF????WEBP"}, webp.DecodeConfig, webp.Decode, webpMemory},
	{"GIF", []string{"GIF87a", "GIF89a"}, gif.DecodeConfig, gif.Decode, gifMemory},
	{name: "AVIF", magic: []string{"????ftypavi"}},
	{name: "HEIC", magic: []string{"????ftyphei", "????ftyphev", "????ftypmif1", "????ftypmsf1"}},
	{name: "JPEG XL", magic: []string{"\xff\x0a", "\x00\x00\x00\x0cJXL "}},
	{name: "JPEG 2000", magic: []string{"\x00\x00\x00\x0cjP  "}},
	{name: "TIFF", magic: []string{"II*\x00", "MM\x00*"}},
	{name: "BMP", magic: []string{"BM????\x00\x00\x00\x00"}},
}

func formatOf(head []byte) (format, bool) {
	matches := func(magic string) bool {
		for i := range len(magic) {
			if i >= len(head) || magic[i] != '?' && magic[i] != head[i] {
				return false
			}
		}
		return true
	}
	for _, f := range formats {
		if slices.ContainsFunc(f.magic, matches) {
			return f, true
		}
	}
	return format{}, false
}

// IsPicture reports whether a file that starts with head is a picture, even of a
// kind that is [Unsupported]. Twelve bytes are enough.
func IsPicture(head []byte) bool {
	_, ok := formatOf(head)
	return ok
}

// Memory returns the most bytes that [Read] holds for data, besides data
// itself: 128 MiB at most. It reads only headers, and refuses with the [*Error]
// that Read would give for them.
func Memory(data []byte) (int64, error) {
	const working = 16 << 20 // the networks, the search for the grid, a decoder's tables and rows
	f, _ := formatOf(data)
	switch {
	case f.decode == nil:
		return 0, &Error{Reason: Unsupported, Format: f.name}
	case len(data) > MaxBytes:
		return 0, &Error{Reason: TooLarge}
	}
	c, err := f.config(bytes.NewReader(data))
	w, h := int64(c.Width), int64(c.Height)
	switch {
	case err != nil || w == 0 || h == 0:
		return 0, &Error{Reason: Corrupt}
	case w*h > maxPixels || max(w, h) > maxSide:
		return 0, &Error{Reason: TooLarge}
	}
	decoded := f.memory(data, w, h)
	total := decoded + 4*min(w*h, maxKept) + working // a pyramid has 4/3 of three bytes a pixel
	switch {
	case decoded < 0:
		return 0, &Error{Reason: Corrupt}
	case total > maxMemory:
		return 0, &Error{Reason: TooLarge}
	}
	return total, nil
}

func pngMemory(data []byte, w, h int64) int64 {
	const paletted = 3
	if string(data[12:16]) != "IHDR" {
		return -1
	}
	size := 4 * w * h
	if depth, colour := data[24], data[25]; depth == 16 {
		size *= 2
	} else if colour == paletted {
		size /= 4
	}
	if interlaced := data[28] != 0; interlaced {
		size *= 2
	}
	return size
}

// gifMemory allows for interlacing, which is undone into a copy.
func gifMemory(_ []byte, w, h int64) int64 { return 2 * w * h }

func jpegMemory(data []byte, w, h int64) int64 {
	const baseline, progressive = 0xc0, 0xc2
	for i := 2; i+3 < len(data); {
		marker := data[i+1]
		if data[i] != 0xff || marker == 0xff || marker == 0 || marker&0xf8 == 0xd0 { // not a segment
			i++
			continue
		}
		body := data[i+4:]
		if marker < baseline || marker > progressive {
			i += 2 + int(binary.BigEndian.Uint16(data[i+2:]))
			continue
		}
		if len(body) < 6 || len(body) < 6+3*int(body[5]) {
			break
		}
		var blocks, most int64 = 0, 1
		for component := range slices.Chunk(body[6:6+3*int(body[5])], 3) {
			n := int64(component[1]>>4) * int64(component[1]&15)
			blocks, most = blocks+n, max(most, n)
		}
		size := (w + 31) * (h + 31) * blocks / most
		if marker == progressive { // which keeps four bytes for each coefficient
			size *= 5
		}
		// Colours other than YCbCr are converted into a copy.
		if body[5] == 4 || body[5] == 3 && (body[6] == 'R' || adobeRGB(data)) {
			size += 4 * w * h
		}
		return size
	}
	return -1
}

// adobeRGB reports whether one of Adobe's segments says that the colours are not transformed.
func adobeRGB(data []byte) bool {
	for {
		var found bool
		if _, data, found = bytes.Cut(data, []byte("Adobe")); !found || len(data) < 7 {
			return false
		} else if data[6] == 0 {
			return true
		}
	}
}

func decode(ctx context.Context, data []byte) (pyramid, error) {
	if _, err := Memory(data); err != nil {
		return nil, err
	}
	f, _ := formatOf(data)
	m, err := f.decode(stoppable{ctx.Err, bytes.NewReader(data)})
	var pic pyramid
	if err == nil {
		pic = newPyramid(ctx, m)
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, &Error{Reason: Corrupt}
	}
	return pic, nil
}

// A stoppable reader fails once err does. It gives little at a time, since a
// few bytes can stand for much work.
type stoppable struct {
	err func() error
	r   io.Reader
}

func (s stoppable) Read(p []byte) (int, error) {
	if err := s.err(); err != nil {
		return 0, err
	}
	return s.r.Read(p[:min(len(p), 128)])
}

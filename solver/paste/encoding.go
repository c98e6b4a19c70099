package paste

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// detectEncoding puts a decoder before a source that is UTF-16, which shows in
// its mark or in zeros at every other byte. It waits for no more than a line.
func (s *scanner) detectEncoding() {
	const sample = 512
	for s.err == nil && len(s.buf) < sample && (len(s.buf) < 2 || !bytes.ContainsAny(s.buf[1:], "\r\n")) {
		s.fill()
	}
	head := s.buf[:min(len(s.buf), sample)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	var order unicode.Endianness
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe")), zeros[1] > 4*zeros[0]+len(head)/16:
		order = unicode.LittleEndian
	case bytes.HasPrefix(head, []byte("\xfe\xff")), zeros[0] > 4*zeros[1]+len(head)/16:
		order = unicode.BigEndian
	default:
		return
	}
	rest := s.source
	if s.err != nil {
		rest = failedReader{s.err}
	}
	s.source = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(io.MultiReader(bytes.NewReader(s.buf), rest))
	s.buf, s.err = make([]byte, 0, bufferSize), nil
}

// A failedReader repeats the error with which another reader ended.
type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

// windows1252 decodes a byte that is not UTF-8, as far as puzzles need.
func windows1252(b byte) rune {
	switch {
	case b == 0x85:
		return '…'
	case 0x91 <= b && b <= 0x97:
		return [...]rune{'‘', '’', '“', '”', '•', '–', '—'}[b-0x91]
	}
	return rune(b)
}

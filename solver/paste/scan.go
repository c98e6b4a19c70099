package paste

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"sudokubot/solver"
)

const (
	bufferSize  = 64 << 10
	longestLine = 1 << 20 // bytes
)

// Scan is [Find] for a stream of any length, in constant memory. It takes UTF-8
// or UTF-16, with or without a byte order mark, and any line ending.
//
// An item is yielded as soon as it is certain: a one-line puzzle at the end of
// its line, and a grid of rows at the first line that is not part of it, such
// as an empty one. An error ends the sequence: it is the reader's own, or says
// that the input is not text or has a line of more than 1 MiB.
func Scan(r io.Reader) iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		s := scanner{source: r, buf: make([]byte, 0, bufferSize)}
		s.reader = newReader(func(item *Item) { s.stopped = s.stopped || !yield(*item, nil) })
		s.detectEncoding()
		if err := s.run(); err != nil && !s.stopped {
			yield(Item{}, err)
		}
	}
}

// A scanner feeds the lines of a stream to a reader.
type scanner struct {
	*reader
	source  io.Reader
	err     error  // from source, to be acted on once buf is used up
	buf     []byte // read from source and not yet passed on
	afterCR bool
	stopped bool // the caller wants no more
	plain   [2]finding
}

// fill reads more into buf, making room if there is none.
func (s *scanner) fill() {
	s.buf = slices.Grow(s.buf, bufferSize/4)
	for range 100 {
		var n int
		n, s.err = s.source.Read(s.buf[len(s.buf):cap(s.buf)])
		if s.buf = s.buf[:len(s.buf)+n]; n > 0 || s.err != nil {
			return
		}
	}
	s.err = io.ErrNoProgress
}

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

func (s *scanner) run() error {
	for searched := 0; ; s.fill() {
		rest, err := s.readLines(searched)
		switch {
		case s.stopped:
			return nil
		case err != nil:
			s.abreast.flush()
			return err
		case errors.Is(s.err, io.EOF):
			s.read(string(rest))
			s.close()
			return nil
		case s.err != nil:
			return fmt.Errorf("reading line %d: %w", s.line+1, s.err)
		}
		if searched = len(rest); len(rest) < len(s.buf) {
			s.buf = append(s.buf[:0], rest...)
		}
	}
}

// readLines passes on each whole line in buf, whose first bytes have been
// searched for a line break already, and returns the rest.
func (s *scanner) readLines(searched int) ([]byte, error) {
	rest := s.buf
	for ; len(rest) > 0 && !s.stopped; searched = 0 {
		if s.afterCR {
			if s.afterCR = false; rest[0] == '\n' {
				rest = rest[1:]
				continue
			}
		}
		end := s.readPlain(rest)
		if end == 0 {
			for end = searched; end < len(rest) && !isBreak(rest[end]); end++ {
				if rest[end] == 0 {
					return nil, fmt.Errorf("line %d holds binary data, not text", s.line+1)
				}
			}
			if end > longestLine {
				return nil, fmt.Errorf("line %d is longer than %d MiB", s.line+1, longestLine>>20)
			}
			if end == len(rest) {
				break
			}
			s.read(string(rest[:end]))
		}
		s.afterCR, rest = rest[end] == '\r', rest[end+1:]
	}
	return rest, nil
}

func isBreak(b byte) bool { return b == '\n' || b == '\r' }

// plainEnd returns where the first line ends if that is after 81 bytes, or
// after a remark that is too short to matter, such as a rating. If not it returns 0.
func plainEnd(text []byte) int {
	if len(text) <= 81 || text[81] > ' ' && text[81] != ',' && text[81] != ';' {
		return 0
	}
	for end := 81; end < min(len(text), 81+shortestRun); end++ {
		switch b := text[end]; {
		case isBreak(b):
			return end
		case b < ' ' && b != '\t', b > '~', b == '+', b == '/': // not ASCII, or perhaps for findEmbedded
			return 0
		}
	}
	return 0
}

// readPlain is a short cut for the usual line of a list, a puzzle and perhaps
// its solution, which it reads without allocating. It returns where the first
// line of text ends or, having done nothing, 0 for any other line.
func (s *scanner) readPlain(text []byte) int {
	const field = 81 + 1
	found, end := s.plain[:1], plainEnd(text)
	if end == 0 && len(text) > field && strings.IndexByte(",; \t", text[81]) >= 0 {
		if end = plainEnd(text[field:]); end != 0 {
			found, end = s.plain[:2], field+end
		}
	}
	if end == 0 {
		return 0
	}
	for i := range found {
		f := &found[i]
		if !parsePlain(&f.Grid, (*[81]byte)(text[i*field:])) {
			return 0
		}
		c := survey(&f.Grid)
		if c.clues == 0 {
			return 0
		}
		f.Line, f.Likely, f.form = s.line+1, c.likely(), asLine
	}
	s.line++
	s.abreast.flush()
	for i := range found {
		s.sieve.add(&found[i])
	}
	return end
}

// parsePlain fills g from digits with either dots or zeros, eight at a time.
func parsePlain(g *solver.Grid, line *[81]byte) bool {
	var large, dots, zeros, misfits uint64
	for i := 0; i < 80; i += 8 {
		v := binary.LittleEndian.Uint64(line[i:]) ^ '0'*eachByte
		dot := v >> 4 & eachByte // of the characters allowed, only a dot has this bit
		v ^= dot * ('.' ^ '0')
		binary.LittleEndian.PutUint64(g[i:], v)
		large |= v | (v + (0x80-10)*eachByte) // the top bit of a byte over 9
		given := (v + 0x7f*eachByte) >> 7
		dots, zeros, misfits = dots|dot, zeros|^(given|dot), misfits|given&dot
	}
	last := line[80]
	if g[80] = last - '0'; last == '.' {
		g[80] = 0
	}
	mixed := (dots != 0 || last == '.') && (zeros&eachByte != 0 || last == '0')
	return large&(0x80*eachByte) == 0 && misfits == 0 && g[80] <= 9 && !mixed
}

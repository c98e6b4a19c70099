package paste

import "slices"

// A reader turns lines into items. Each line is folded to a small alphabet,
// split into groups of cells, and cut into pieces, each of which may be a
// whole puzzle, a row or part of a wrapped run. Unless they are grids side by
// side, pieces gather in a block until their shape is known, and what the
// block finds passes through a sieve.
type reader struct {
	line    int
	abreast abreast
	sieve   sieve
}

func newReader(emit func(*Item)) *reader {
	r := &reader{sieve: sieve{emit: emit}}
	r.abreast.block = &block{out: &r.sieve}
	return r
}

// A line is a line of text, cut into pieces.
type line struct {
	pieces []piece
	prose  bool // it ends any grid above it
	empty  bool
}

// read takes the next line, without its line break.
func (r *reader) read(s string) {
	r.line++
	text := fold(s)
	var previous finding
	for {
		start, end, f := findEmbedded(text)
		if end == 0 {
			break
		}
		r.readText(text[:start])
		r.abreast.flush()
		if f.Line = r.line; f != previous { // a Markdown link may show its own address
			previous = f
			r.sieve.add(&f)
		}
		text = text[end:]
	}
	r.readText(text)
}

func (r *reader) readText(text []rune) {
	l := line{empty: isEmpty(text)}
	if !l.empty {
		l.pieces, l.prose = cutLine(text)
	}
	for i := range l.pieces {
		l.pieces[i].line = r.line
	}
	r.abreast.add(l)
}

// isEmpty reports whether a line shows nothing and is not a spreadsheet's empty row.
func isEmpty(text []rune) bool {
	return !slices.ContainsFunc(text, func(r rune) bool { return !isSpace(r) && r != '>' }) &&
		count(text, func(r rune) bool { return r == '\t' }) < 8
}

// close reports whatever is still undecided at the end of the text.
func (r *reader) close() {
	r.abreast.flush()
	r.sieve.close()
}

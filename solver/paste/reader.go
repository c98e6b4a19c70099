package paste

import "slices"

// A reader turns lines into items. Each line is folded to a small alphabet,
// split into groups of cells, and cut into pieces, each of which may be a
// whole puzzle, a row or part of a wrapped run. Pieces gather in a block until
// their shape is known, and what the block finds passes through a sieve.
type reader struct {
	line  int
	block block
	sieve sieve
}

func newReader(emit func(*Item)) *reader {
	r := &reader{sieve: sieve{emit: emit}}
	r.block.out = &r.sieve
	return r
}

// read takes the next line, without its line break.
func (r *reader) read(line string) {
	r.line++
	text := fold(line)
	for {
		start, end, f := findEmbedded(text)
		if end == 0 {
			break
		}
		r.readText(text[:start])
		r.block.flush()
		f.Line = r.line
		r.sieve.add(&f)
		text = text[end:]
	}
	r.readText(text)
}

func (r *reader) readText(text []rune) {
	if isEmpty(text) {
		r.block.endParagraph()
		return
	}
	pieces, prose := cutLine(text)
	if len(pieces) == 2 && pieces[0].isRow() && pieces[1].isRow() && r.block.rows == 0 {
		// Two grids side by side, or a run wrapped after two rows.
		pieces = []piece{pieces[0].join(pieces[1])}
	}
	paragraph := len(pieces) > 2
	if paragraph {
		r.block.endParagraph()
	}
	for _, p := range pieces {
		p.line = r.line
		r.block.add(p)
	}
	switch {
	case prose:
		r.block.flush()
	case paragraph:
		r.block.endParagraph()
	}
}

// isEmpty reports whether a line shows nothing and is not a spreadsheet's empty row.
func isEmpty(text []rune) bool {
	return !slices.ContainsFunc(text, func(r rune) bool { return !isSpace(r) && r != '>' }) &&
		count(text, func(r rune) bool { return r == '\t' }) < 8
}

// close reports whatever is still undecided at the end of the text.
func (r *reader) close() {
	r.block.flush()
	r.sieve.close()
}

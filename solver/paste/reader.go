package paste

// A reader turns lines into items, by the stages that doc.go lists.
type reader struct {
	line    int // the number of the latest
	abreast abreast
	sieve   sieve
}

func newReader(emit func(*Item)) *reader {
	r := &reader{sieve: sieve{emit: emit}}
	r.abreast.block = &block{out: &r.sieve}
	return r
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
	l := cutLine(text)
	for i := range l.pieces {
		l.pieces[i].line = r.line
	}
	r.abreast.add(l)
}

// close reports whatever is still undecided at the end of the text.
func (r *reader) close() {
	r.abreast.flush()
	r.sieve.close()
}

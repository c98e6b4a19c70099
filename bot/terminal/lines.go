package terminal

import (
	"bufio"
	"context"
	"io"
	"strconv"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// maxMessageBytes bounds a message, and so a line.
const maxMessageBytes = 1 << 20

// A line is one line of input, or the error that ended the input.
type line struct {
	text    string
	tooLong bool
	err     error
}

// readLines sends the lines of r, which is UTF-8 or has a byte order mark, and
// then an error.
func readLines(ctx context.Context, r io.Reader, to chan<- line) {
	buffered := bufio.NewReader(r)
	// The decoder holds back input until it has three bytes, so a short first
	// line must not go through it.
	if first, err := buffered.Peek(1); err == nil && first[0] >= 0xEF {
		buffered = bufio.NewReader(transform.NewReader(buffered, encoding.BOMOverride(transform.Nop)))
	} else if err != nil {
		buffered = bufio.NewReader(failedReader{err})
	}
	for {
		l := readLine(buffered)
		select {
		case to <- l:
		case <-ctx.Done():
			return
		}
		if l.err != nil {
			return
		}
	}
}

// A failedReader repeats an error, which a terminal reports only once.
type failedReader struct {
	err error
}

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

func readLine(r *bufio.Reader) line {
	var text []byte
	for size := 0; ; {
		piece, more, err := r.ReadLine()
		if err != nil && size == 0 {
			return line{err: err}
		}
		if size += len(piece); size <= maxMessageBytes {
			text = append(text, piece...)
		}
		if !more {
			return line{text: string(text), tooLong: size > maxMessageBytes}
		}
	}
}

// A shape is what a line looks like, taken alone.
type shape uint8

const (
	blank  shape = iota
	prose        // mostly words
	row          // mostly cells: a row of a grid, or part of a wrapped line
	border       // neither words nor cells: a rule, a bracket or a code fence
)

func shapeOf(text string) shape {
	if strings.Count(text, "\t") >= 8 { // from a spreadsheet, where every cell may be empty
		return row
	}
	switch text = strings.TrimSpace(text); {
	case text == "":
		return blank
	case strings.HasPrefix(text, "```") && !strings.ContainsFunc(text, unicode.IsDigit):
		return border
	}
	inWords, marks := 0, 0
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		// Some write a blank as x or o, and some label their rows with a letter.
		if len(word) > 1 && strings.Trim(word, "xXoO") != "" {
			inWords += len([]rune(word))
		}
	}
	for _, r := range text {
		if !unicode.IsSpace(r) {
			marks++
		}
	}
	switch marks -= inWords; {
	case marks <= inWords:
		return prose
	case strings.ContainsFunc(text, unicode.IsDigit), strings.Count(text, ".") >= 9:
		return row
	}
	return border
}

// isCommand tells "/count" from a row in a code comment.
func isCommand(text string) bool {
	name, ok := strings.CutPrefix(strings.TrimSpace(text), "/")
	return ok && strings.IndexFunc(name, unicode.IsLetter) == 0
}

// number reads the press of a button: one or two digits, which an East Asian
// keyboard may make full-width.
func number(text string) (n int, ok bool) {
	text = strings.Trim(width.Fold.String(text), " ")
	u, err := strconv.ParseUint(text, 10, 8)
	return int(u), err == nil && len(text) <= 2
}

func isNumber(text string) bool {
	_, ok := number(text)
	return ok
}

package bot

import (
	"slices"
	"strings"

	"sudokubot/render"
)

// line appends a line of spans to the reply's text.
func (r *Reply) line(spans ...Span) {
	if len(r.Text) > 0 {
		r.Text = append(r.Text, plain("\n"))
	}
	r.Text = append(r.Text, spans...)
}

func plain(text string) Span { return Span{Text: text} }
func bold(text string) Span  { return Span{Text: text, Style: Bold} }
func code(text string) Span  { return Span{Text: text, Style: Code} }

// textReply returns a reply of plain lines.
func textReply(lines ...string) Reply {
	return Reply{Text: []Span{plain(strings.Join(lines, "\n"))}}
}

// hidden returns s as a spoiler, if hide is set.
func hidden(s Span, hide bool) Span {
	switch {
	case !hide:
	case s.Style == Code || s.Style == Block:
		s.Style = HiddenCode
	default:
		s.Style = Hidden
	}
	return s
}

func (r Reply) hasAttachment() bool { return r.Picture != nil || r.File != nil }

// asText returns the reply for a chat that takes no attachments: its picture
// becomes a grid of characters, and its file a line of excuse.
func (r Reply) asText(w Wording) Reply {
	r.Text = slices.Clone(r.Text)
	if r.Picture != nil {
		r.line(plain(w.p.Text("no-pictures-here")))
		r.line(hidden(Span{Text: textGrid(r.Picture.board), Style: Block}, r.Picture.Spoiler))
	}
	if r.File != nil {
		r.line(plain(w.p.Text("no-files-here")))
	}
	r.Picture, r.File = nil, nil
	return r
}

func textGrid(b *render.Board) string {
	g := b.Givens
	for i, d := range g {
		if d == 0 {
			g[i] = b.Filled[i]
		}
	}
	var s strings.Builder
	for i, c := range g.String() {
		switch {
		case i == 0:
		case i%27 == 0:
			s.WriteString("\n------+-------+------\n")
		case i%9 == 0:
			s.WriteString("\n")
		case i%3 == 0:
			s.WriteString(" | ")
		default:
			s.WriteString(" ")
		}
		s.WriteRune(c)
	}
	return s.String()
}

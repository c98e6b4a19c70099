package bot

import (
	"strings"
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

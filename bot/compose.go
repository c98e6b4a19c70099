package bot

import (
	"strings"

	"sudokubot/bot/internal/words"
)

// line appends a line of spans to the reply's text.
func (r *Reply) line(spans ...Span) {
	if len(r.Text) > 0 {
		r.Text = append(r.Text, plain("\n"))
	}
	r.Text = append(r.Text, spans...)
}

// lines appends plain lines.
func (r *Reply) lines(texts ...string) {
	for _, text := range texts {
		r.line(plain(text))
	}
}

// heading appends a line with the answer in bold, and any details after it.
func (r *Reply) heading(say words.Speaker, answer string, details ...string) {
	r.line(bold(answer))
	for _, detail := range details {
		r.Text = append(r.Text, plain(say.Text("detail-separator")+detail))
	}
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

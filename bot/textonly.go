package bot

import (
	"slices"
	"strings"

	"sudokubot/bot/internal/words"
	"sudokubot/render"
)

// captioned words a reply for under its picture, where it may point to the
// marks. It is worded again if the chat turns out to take no pictures.
func (c *call) captioned(word func(say words.Speaker) Reply) Reply {
	r := word(c.say.Caption())
	r.unillustrated = func() []Span { return word(c.say).Text }
	return r
}

// asText returns the reply for a chat that takes no attachments: its picture
// becomes a grid of characters, and its file a line of excuse.
func (r Reply) asText(say words.Speaker) Reply {
	if r.unillustrated != nil {
		r.Text = r.unillustrated()
	}
	r.Text = slices.Clone(r.Text)
	if r.Picture != nil {
		r.lines(say.Text("no-pictures-here"))
		r.line(hidden(Span{Text: textGrid(r.Picture.board), Style: Block}, r.Picture.Spoiler))
	}
	if r.File != nil {
		r.lines(say.Text("no-files-here"))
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

package words

import (
	"fmt"
	"time"

	"sudokubot/bot/internal/lesson"
	"sudokubot/bot/internal/locale"
	"sudokubot/solver/logic"
)

// Rating words a rating that was made under the time limit.
func (s Speaker) Rating(r logic.Rating, limit time.Duration) (headline, detail string) {
	with := locale.Fill{
		"Rating": fmt.Sprintf("%d.%d", r.Tenths/10, r.Tenths%10),
		"Level":  s.Level(r.Level()),
		"Limit":  s.Duration(limit),
	}
	if r.Hardest == 0 && r.TimedOut {
		return s.Text("rating-none"), s.Fill("out-of-time", with)
	}
	if r.Hardest == 0 {
		return s.Text("rating-none"), s.Text("rating-finished")
	}
	with["Technique"] = lesson.Name(s.Printer, r.Hardest)
	switch {
	case r.TimedOut:
		return s.Fill("rating-at-least", with), s.Fill("rating-at-least-why", with)
	case r.AtLeast:
		return s.Fill("rating-or-more", with), s.Fill("rating-or-more-why", with)
	}
	return s.Fill("rating", with), s.Fill("rating-why", with)
}

// Level names a level.
func (s Speaker) Level(l logic.Level) string { return s.Text("level-" + l.String()) }

// Aside returns a stage's remark on its picture, or nothing unless s words a caption.
func (s Speaker) Aside(stage lesson.Stage) string {
	if !s.caption {
		return ""
	}
	return stage.Aside
}

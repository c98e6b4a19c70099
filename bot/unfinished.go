package bot

import (
	"strconv"
	"time"

	"sudokubot/bot/internal/locale"
)

// ExplanationCutShort says that a command line's time limit left part of an explanation out.
func (w Wording) ExplanationCutShort(limit time.Duration) string {
	return w.p.Fill("cut-short-explanation", locale.Fill{"Limit": w.duration(limit)})
}

// MarkingCutShort is like [Wording.ExplanationCutShort], for the marking of an answer.
func (w Wording) MarkingCutShort(limit time.Duration) string {
	return w.p.Fill("cut-short-marking", locale.Fill{"Limit": w.duration(limit)})
}

// StepsCutShort is like [Wording.ExplanationCutShort], for the steps of a hint.
func (w Wording) StepsCutShort(limit time.Duration) string {
	return w.p.Fill("cut-short-steps", locale.Fill{"Limit": w.duration(limit)})
}

// ListCutShort is like [Wording.ExplanationCutShort], for a list that ends
// after the given number of solutions.
func (w Wording) ListCutShort(listed uint64, limit time.Duration) string {
	return w.p.PluralDigits("cut-short-list", strconv.FormatUint(listed, 10), locale.Fill{"Limit": w.duration(limit)})
}

// Stuck says that no known technique gives a further step.
func (w Wording) Stuck() string { return w.p.Text("steps-stuck") }

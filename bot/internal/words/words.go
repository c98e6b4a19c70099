// Package words puts what the solver finds into sentences, in any language of
// the catalogue.
package words

import (
	"fmt"
	"maps"
	"math"
	"strconv"
	"strings"
	"time"

	"sudokubot/bot/internal/locale"
)

// Example is a puzzle to try: its hints show pointing, a hidden pair and an XY-wing.
const Example = "005700008003009470000800100001095800400308006008420300006004000032900600900003500"

// The longest lists that a sentence spells out.
const (
	listedInText    = 8
	listedInCaption = 6
)

// A Speaker words results in one language. It is safe for concurrent use.
type Speaker struct {
	locale.Printer
	caption bool
}

// For returns a speaker of the first of the BCP 47 tags that the catalogue has,
// or else of English.
func For(tags ...string) Speaker { return Speaker{Printer: locale.For(tags...)} }

// Caption returns a speaker for the text under a picture, which points to the
// picture's marks in place of a long list.
func (s Speaker) Caption() Speaker { return Speaker{s.Printer, true} }

// Shorten ends a long list with "12 more".
func (s Speaker) Shorten(items []string) []string {
	if len(items) <= listedInText+1 {
		return items
	}
	return append(items[:listedInText:listedInText], s.Plural("list-more", len(items)-listedInText, nil))
}

// listing returns a sentence that lists items, which fill {{.Items}}, or under a
// picture its twin marked-KEY. It returns nothing if there are no items.
func listing[T fmt.Stringer](s Speaker, key string, items []T, join func([]string) string, with locale.Fill) []string {
	if len(items) == 0 {
		return nil
	}
	if s.caption && len(items) > listedInCaption {
		key = "marked-" + key
	}
	filled := locale.Fill{"Items": join(s.Shorten(locale.Strings(items)))}
	maps.Copy(filled, with)
	return []string{s.Plural(key, len(items), filled)}
}

// Sentences puts a headline and its detail, if any, on one line.
func (s Speaker) Sentences(headline, detail string) string {
	if detail == "" {
		return headline
	}
	return s.Fill("sentence", locale.Fill{"Text": headline}) + s.Text("sentence-separator") + detail
}

// Duration words the time that a search took or may take, to two figures or more.
func (s Speaker) Duration(d time.Duration) string {
	value, key := d.Seconds(), "seconds"
	if d < time.Second {
		value, key = max(value*1000, 0.01), "milliseconds"
	}
	scale := 1.0
	if value < 1 {
		scale = 100
	} else if value < 10 {
		scale = 10
	}
	return s.Fill(key, locale.Fill{"N": strconv.FormatFloat(math.Round(value*scale)/scale, 'f', -1, 64)})
}

// Elapsed words the time that a person took, in its two largest units.
func (s Speaker) Elapsed(d time.Duration) string {
	if d < time.Minute {
		return s.Fill("seconds", locale.Fill{"N": strconv.Itoa(int(d / time.Second))})
	}
	large, small, key := int(d/time.Hour), int(d/time.Minute)%60, "hours-minutes"
	if large == 0 {
		large, small, key = small, int(d/time.Second)%60, "minutes-seconds"
	}
	return s.Fill(key, locale.Fill{"Large": strconv.Itoa(large), "Small": strconv.Itoa(small)})
}

// When words a moment in its own zone.
func (s Speaker) When(t time.Time) string {
	return s.Fill("when", locale.Fill{
		"Weekday": s.Text("weekday-" + strings.ToLower(t.Weekday().String())),
		"Date":    t.Format(time.DateOnly),
		"Time":    t.Format("15:04"),
		"Zone":    t.Location().String(),
	})
}

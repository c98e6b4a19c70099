// Package zone finds a time zone from what a person typed. It needs no zone
// files on the system.
package zone

import (
	"cmp"
	_ "embed"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // for systems without zone files
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:generate go run gen.go

//go:embed names.txt
var names string

var (
	offsetPattern = regexp.MustCompile(`^(?:UTC|GMT)?([-+])(\d\d?)(?:[:.]?(00|15|30|45))?$`)
	// Zones outside these areas are old aliases, such as Brazil/West.
	areaPattern = regexp.MustCompile(`^(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific|US)/`)
)

// Load returns the zone whose String method gives name.
func Load(name string) (*time.Location, error) {
	if loc, ok := fixed(name); ok {
		return loc, nil
	}
	return time.LoadLocation(name)
}

// Find reads a zone's name, its city or an offset such as UTC+8, in any letter
// case and with or without accents.
func Find(text string) (*time.Location, bool) {
	if loc, ok := fixed(text); ok {
		return loc, true
	}
	want := fold(text)
	switch want {
	case "est", "mst": // without summer time, which is seldom what is meant
		return nil, false
	case "north", "south", "west": // of Australia
		return nil, false
	}
	var found string
	for name := range strings.FieldsSeq(names) {
		if fold(name) == want {
			found = name
			break
		}
		// The few cities that are listed twice have the same rules in both.
		if fold(path.Base(name)) == want && areaPattern.MatchString(name) {
			found = name
		}
	}
	if found == "" {
		return nil, false
	}
	loc, err := time.LoadLocation(found)
	return loc, err == nil
}

// fixed reads an offset with the everyday sign: UTC+8 is east of Greenwich.
func fixed(text string) (*time.Location, bool) {
	text = strings.NewReplacer(" ", "", "−", "-", "–", "-").Replace(strings.ToUpper(text))
	m := offsetPattern.FindStringSubmatch(text)
	if m == nil {
		return nil, false
	}
	hours, _ := strconv.Atoi(m[2])
	minutes, _ := strconv.Atoi(m[3]) // 0 if absent
	name := fmt.Sprintf("UTC%s%d", m[1], hours)
	if minutes != 0 {
		name += ":" + m[3]
	}
	offset := time.Duration(hours)*time.Hour + time.Duration(minutes)*time.Minute
	if m[1] == "-" {
		offset = -offset
	}
	switch {
	case offset < -12*time.Hour || offset > 14*time.Hour:
		return nil, false
	case offset == 0:
		return time.UTC, true
	}
	return time.FixedZone(name, int(offset.Seconds())), true
}

// fold keeps the letters and digits, in lower case and without accents, and
// the plus that tells Etc/GMT+8 from Etc/GMT-8.
func fold(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '+' {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(s))
}

// Suggest returns up to three zones that text may have meant, likeliest first.
func Suggest(text string) []string {
	want, city := fold(text), fold(path.Base(text))
	if known := nicknames(city); known != nil {
		return known
	}
	if len(city) < 3 || len(want) > 40 {
		return nil
	}
	type guess struct {
		name  string
		edits int
	}
	var guesses []guess
	allowed := 1 + len(city)/6
	for name := range strings.FieldsSeq(names) {
		if !areaPattern.MatchString(name) {
			continue
		}
		base := fold(path.Base(name))
		if edits := min(distance(city, base), distance(want, fold(name))); edits <= allowed {
			guesses = append(guesses, guess{name, edits})
		} else if strings.Contains(fold(name), want) || len(base) > 3 && strings.Contains(want, base) {
			guesses = append(guesses, guess{name, allowed + 1})
		}
	}
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(a.edits, b.edits) })
	var suggestions []string
	for _, g := range guesses[:min(len(guesses), 3)] {
		suggestions = append(suggestions, g.name)
	}
	return suggestions
}

// nicknames covers abbreviations, countries and large cities that no zone is
// named after. They are only suggested, because many are ambiguous.
func nicknames(folded string) []string {
	return map[string][]string{
		"est": {"America/New_York", "UTC-5"}, "edt": {"America/New_York"}, "et": {"America/New_York"},
		"cst": {"America/Chicago", "Asia/Shanghai"}, "cdt": {"America/Chicago"}, "ct": {"America/Chicago"},
		"mst": {"America/Denver", "America/Phoenix"}, "mdt": {"America/Denver"}, "mt": {"America/Denver"},
		"pst": {"America/Los_Angeles"}, "pdt": {"America/Los_Angeles"}, "pt": {"America/Los_Angeles"},
		"bst": {"Europe/London"}, "cest": {"Europe/Berlin"}, "eest": {"Europe/Athens"}, "msk": {"Europe/Moscow"},
		"ist": {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}, "jst": {"Asia/Tokyo"}, "kst": {"Asia/Seoul"},
		"aest": {"Australia/Sydney", "Australia/Brisbane"}, "aedt": {"Australia/Sydney"}, "brt": {"America/Sao_Paulo"},

		"uk": {"Europe/London"}, "germany": {"Europe/Berlin"}, "france": {"Europe/Paris"}, "spain": {"Europe/Madrid"},
		"italy": {"Europe/Rome"}, "india": {"Asia/Kolkata"}, "china": {"Asia/Shanghai"}, "brazil": {"America/Sao_Paulo"},
		"usa": {"America/New_York", "America/Chicago", "America/Los_Angeles"},

		"nyc": {"America/New_York"}, "washington": {"America/New_York"}, "boston": {"America/New_York"},
		"sanfrancisco": {"America/Los_Angeles"}, "seattle": {"America/Los_Angeles"}, "munich": {"Europe/Berlin"},
		"delhi": {"Asia/Kolkata"}, "newdelhi": {"Asia/Kolkata"}, "mumbai": {"Asia/Kolkata"}, "beijing": {"Asia/Shanghai"},
	}[folded]
}

// distance counts the insertions, deletions, changes and swaps of neighbours
// that turn a into b.
func distance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(old[j], row[j-1], old[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = old[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}

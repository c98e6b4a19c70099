// Package zone finds a time zone from what a person typed. It needs no zone
// files on the system.
package zone

import (
	_ "embed"
	"fmt"
	"path"
	"regexp"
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

package daily_test

import (
	"errors"
	"fmt"
	"testing"

	"sudokubot/bot/internal/daily"
)

func TestParseSchedule(t *testing.T) {
	for text, want := range map[string]string{
		"09:00 Europe/Berlin hard":  "09:00 Europe/Berlin hard",
		"9:00 berlin":               "09:00 Europe/Berlin ramp",
		"9AM BERLIN Ramp":           "09:00 Europe/Berlin ramp",
		`9 pm "new york" EXTREME`:   "21:00 America/New_York extreme",
		"9:15 P.M. são paulo, easy": "21:15 America/Sao_Paulo easy",
		"21.30 utc+8":               "21:30 UTC+8 ramp",
		"0730 GMT-3:30 medium":      "07:30 UTC-3:30 medium",
		"12am UTC":                  "00:00 UTC ramp",
		"12pm UTC + 05:45":          "12:00 UTC+5:45 ramp",
		"noon tokyo":                "12:00 Asia/Tokyo ramp",
		"18h30 paris":               "18:30 Europe/Paris ramp",
		"０９：００　UTC＋8，hard":          "09:00 UTC+8 hard",

		"":                        "time []",
		"berlin 9:00":             "time []",
		"24:00 UTC":               "time []",
		"9:60 UTC":                "time []",
		"9:5 UTC":                 "time []",
		"13 pm UTC":               "time []",
		"9:00":                    "zone []",
		"9:00 hard":               "zone []",
		"9:00 berln hard":         "zone [Europe/Berlin]",
		"09:00 beijing":           "zone [Asia/Shanghai]",
		"09：00 北京时间":              "zone [Asia/Shanghai]",
		"9:00 new york difficult": "level []",
	} {
		s, err := daily.ParseSchedule(text)
		got := fmt.Sprintf("%02d:%02d %v %s", s.Hour, s.Minute, s.Zone, s.LevelName())
		if e, ok := errors.AsType[*daily.ParseError](err); ok {
			got = fmt.Sprintf("%s %v", e.Part, e.Suggestions)
		}
		same(t, fmt.Sprintf("ParseSchedule(%q)", text), got, want)
	}
}

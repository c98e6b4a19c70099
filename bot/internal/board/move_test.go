package board

import (
	"slices"
	"testing"
)

func TestParse(t *testing.T) {
	const talk = "talk"
	for text, want := range map[string]string{
		"r1c2=9": "r1c2=9", "R1C2 9": "r1c2=9", "129": "r1c2=9", "ｒ１ｃ２＝９。": "r1c2=9", "r1 c2 = 9": "r1c2=9", "120": "r1c2=0",
		"129, 345\nr5c6-78；r9c9=0": "r1c2=9 r3c4=5 r5c6-7 r5c6-8 r9c9=0", "1 2 9": "r1c2=9", "r1c2 is 9": "r1c2=9", "r1c2填9": "r1c2=9",
		"r1c2<>9": "r1c2-9", "Undo": "undo", "撤销": "undo",
		"r1c2=9 and r3c4=5": "?and", "r0c2=9": "?r0c2=9", "r1c2=10": "?r1c2=10", "129 12": "?12", "1299": "?1299", "r1c2-0": "?r1c2-0",
		"": talk, "nice": talk, "I think r1c2=9": talk, "r1c2 is wrong": talk, "110 times better": talk, "undo that": talk, "7": talk,
	} {
		typed, ok := Parse(text)
		got := format(typed.Moves)
		switch {
		case !ok:
			got = talk
		case typed.Undo:
			got = "undo"
		case typed.Unreadable != "":
			got += "?" + typed.Unreadable
		}
		if got != want {
			t.Errorf("Parse(%q) = %q; want %q", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("129, r5c6-78 r1c2 9")
	f.Fuzz(func(t *testing.T, text string) {
		typed, _ := Parse(text)
		if again, _ := parseMoves(format(typed.Moves)); !slices.Equal(again, typed.Moves) {
			t.Errorf("the moves of %q are %v, and %v once stored", text, typed.Moves, again)
		}
	})
}

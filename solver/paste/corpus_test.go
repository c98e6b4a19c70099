package paste_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"sudokubot/solver/paste"
)

// TestMessageCorpus reads a set of messages kept outside the repository, if it is there.
func TestMessageCorpus(t *testing.T) {
	data, err := os.ReadFile("../../../shared/pastes.jsonl")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("no corpus")
	} else if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var m struct {
			Name, Text, Want, Why string
			Puzzles               []string
		}
		if err := json.Unmarshal(line, &m); err != nil {
			t.Fatal(err)
		}
		t.Run(m.Name, func(t *testing.T) {
			items := paste.Find(m.Text)
			got := describe(items)
			var ok bool
			switch m.Want {
			case "puzzles":
				ok = slices.Equal(got, m.Puzzles)
			case "near-miss":
				cause, _, _ := strings.Cut(m.Why, ";")
				ok = len(items) == 1 && items[0].Likely && items[0].Fault != nil && strings.Contains(got[0], cause)
			case "silence":
				ok = !anyLikely(items)
			}
			if !ok {
				t.Errorf("Find(%q) = %q; want %s %q %s", m.Text, got, m.Want, m.Puzzles, m.Why)
			}
		})
	}
}

package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

// TestMain doubles as a solver that fails, quoting its input.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "count" {
		input, _ := io.ReadAll(os.Stdin)
		fmt.Fprintf(os.Stderr, "cannot solve %s", input)
		os.Exit(3)
	}
	os.Exit(m.Run())
}

func writeFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "hard.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTable(t *testing.T) {
	perPuzzle := map[string]time.Duration{
		"./bot count --limit 2 --jobs 1": 25 * time.Microsecond,
		"/bin/peer -- -x":                100 * time.Microsecond,
	}
	const startUp = 16 * time.Microsecond
	runs := map[string]int{} // those that were long enough
	timer := func(_ context.Context, command []string, input string) (time.Duration, error) {
		data, err := os.ReadFile(input)
		line := strings.Join(command, " ")
		took := startUp + perPuzzle[line]*time.Duration(bytes.Count(data, []byte(puzzle+"\n")))
		if took >= 10*time.Millisecond {
			if runs[line]++; runs[line] != 2 {
				took *= 2 // all but one are disturbed
			}
		}
		return took, err
	}
	file := writeFile(t, "# two puzzles\n"+puzzle+"\r\n\n"+puzzle)
	args := []string{"-sudokubot", "./bot", "-runs", "3", "-min-time", "10ms", file, "--", "/bin/peer", "--", "-x"}
	var out strings.Builder
	status := run(t.Context(), args, timer, &out, &out)

	// The start-up is spread over 512 and 128 puzzles.
	const want = `| Set | Puzzles | sudokubot, µs | peer, µs | Ratio |
| --- | ---: | ---: | ---: | ---: |
| hard | 2 | 25.03 | 100.12 | 0.25 |
`
	if status != 0 || out.String() != want {
		t.Errorf("run(%q) = %d, printing\n%s\nwant 0, printing\n%s", args, status, &out, want)
	}
	for line := range perPuzzle {
		if runs[line] != 3 {
			t.Errorf("%q was measured %d times; want 3", line, runs[line])
		}
	}
}

func TestErrors(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	good, absent := writeFile(t, puzzle), filepath.Join(t.TempDir(), "absent")
	for _, tt := range []struct {
		name   string
		args   []string
		status int
		want   string
	}{
		{"no solver", []string{good}, 2, usage},
		{"no file", []string{"--", "peer"}, 2, usage},
		{"no runs", []string{"-runs", "0", good, "--", "peer"}, 2, "at least 1"},
		{"a missing file", []string{absent, "--", "peer"}, 1, absent},
		{"an empty file", []string{writeFile(t, "\n"), "--", "peer"}, 1, "no puzzles"},
		{"a broken line", []string{writeFile(t, puzzle+"\n123"), "--", "peer"}, 1, "hard.txt:2: want 81"},
		{"a missing binary", []string{"-sudokubot", absent, good, "--", "peer"}, 1, "running " + absent},
		{"a solver that fails", []string{"-sudokubot", self, good, "--", "peer"}, 1, "cannot solve " + puzzle},
	} {
		t.Run(tt.name, func(t *testing.T) {
			var stderr strings.Builder
			status := run(t.Context(), tt.args, cpuTime, io.Discard, &stderr)
			if status != tt.status || !strings.Contains(stderr.String(), tt.want) {
				t.Errorf("run(%q) = %d, %q; want %d, with %q", tt.args, status, &stderr, tt.status, tt.want)
			}
		})
	}
}

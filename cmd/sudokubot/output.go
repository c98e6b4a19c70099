package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"sync"
	"time"

	"sudokubot/bot"
	"sudokubot/cmd/sudokubot/internal/batch"
	"sudokubot/solver"
	"sudokubot/solver/paste"
)

// An output words results as text or as JSON. It is safe for concurrent use.
type output struct {
	json      bool
	timeLimit time.Duration
	// Loading the catalogue takes as long as thousands of puzzles, so that waits
	// until it is needed. The commonest answer is looked up once.
	wording func() bot.Wording
	unique  func() string
}

func newOutput(timeLimit time.Duration) *output {
	o := &output{timeLimit: timeLimit}
	o.wording = sync.OnceValue(func() bot.Wording {
		if o.json {
			return bot.NewWording()
		}
		return bot.NewWording(language())
	})
	o.unique = sync.OnceValue(func() string { return o.wording().Count(exactly(1), o.timeLimit) })
	return o
}

func exactly(n int64) solver.Tally { return solver.Tally{Count: big.NewInt(n), Exact: true} }

// atLeast raises an unfinished count to what is known by other means.
func atLeast(t solver.Tally, known uint64) solver.Tally {
	if n := new(big.Int).SetUint64(known); !t.Exact && t.Count.Cmp(n) < 0 {
		t.Count = n
	}
	return t
}

func (o *output) cutShort() string { return o.wording().CutShort(o.timeLimit, "--time-limit") }

func (o *output) countText(t solver.Tally) string {
	if t.Exact && t.Count.IsUint64() && t.Count.Uint64() == 1 {
		return o.unique()
	}
	return o.wording().Count(t, o.timeLimit)
}

// countAlone writes the count, and any clashes, of a puzzle that gets no other answer.
func (o *output) countAlone(w batch.Writer, g *solver.Grid, t solver.Tally) error {
	if o.json {
		return writeJSON(w, countJSON{g.String(), tallyOf(t)})
	}
	return writeText(w, g, o.countText(t), o.wording().Explanation(*g, solver.Explanation{})...)
}

// refuse keeps a broken puzzle's place in the output, and in JSON a failed
// file's too. Standard error reports both at the end.
func (o *output) refuse(w batch.Writer, p batch.Problem) (err error) {
	fault, broken := errors.AsType[*paste.Fault](p.Cause)
	switch {
	case broken && o.json:
		err = writeJSON(w, errorJSON{fault.Error()})
	case broken:
		_, err = fmt.Fprintln(w, p.Place()+o.wording().Fault(fault))
	case o.json && p.Source != "" && p.Source != batch.Stdin:
		err = writeJSON(w, errorJSON{p.Error()})
	}
	return err
}

// writeText writes a grid and its result on one line, and any details below.
func writeText(w batch.Writer, g *solver.Grid, result string, details ...string) error {
	line := appendGrid(w.AvailableBuffer(), g)
	if result != "" {
		line = append(append(line, "  "...), result...)
	}
	for _, detail := range details {
		line = append(append(line, "\n  "...), strings.ReplaceAll(detail, "\n", "\n  ")...)
	}
	_, err := w.Write(append(line, '\n'))
	return err
}

// appendGrid appends g.String() of a grid that was read, eight cells at a time.
func appendGrid(to []byte, g *solver.Grid) []byte {
	const each = 0x0101010101010101 // 1 in each byte
	to = append(to, g[:]...)
	text := (*[81]byte)(to[len(to)-len(g):])
	for i := 0; i < 80; i += 8 {
		digits := binary.LittleEndian.Uint64(g[i:])
		filled := (digits + 0x7f*each) >> 7 & each
		binary.LittleEndian.PutUint64(text[i:], digits+'.'*each+filled*('0'-'.'))
	}
	text[80] = ".123456789"[g[80]]
	return to
}

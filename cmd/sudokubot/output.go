package main

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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

func (o *output) countText(t solver.Tally) string {
	if t.Exact && t.Count.IsUint64() && t.Count.Uint64() == 1 {
		return o.unique()
	}
	return o.wording().Count(t, o.timeLimit)
}

// uncounted writes why a puzzle that needs exactly one solution gets no answer.
func (o *output) uncounted(w batch.Writer, g *solver.Grid, t solver.Tally) error {
	if o.json {
		return writeJSON(w, countJSON{g.String(), tallyOf(t)})
	}
	return writeText(w, g, o.countText(t))
}

// refuse writes a broken puzzle's place in the output.
func (o *output) refuse(w batch.Writer, p batch.Problem) error {
	fault, broken := errors.AsType[*paste.Fault](p.Cause)
	switch {
	case !broken && p.Source == "":
		return nil // no puzzle has a place to keep, and standard error will say why
	case o.json && broken:
		return writeJSON(w, errorJSON{fault.Error()})
	case o.json:
		return writeJSON(w, errorJSON{p.Error()})
	case broken:
		_, err := fmt.Fprintln(w, p.Place()+o.wording().Fault(fault))
		return err
	}
	_, err := fmt.Fprintln(w, p.Error())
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

func writeJSON[T any](w io.Writer, v T) error {
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false)
	return e.Encode(v)
}

type errorJSON struct {
	Error string `json:"error"`
}

type countJSON struct {
	Puzzle string `json:"puzzle"`
	tallyJSON
}

type tallyJSON struct {
	Count    string        `json:"count"`
	Exact    bool          `json:"exact"`
	Estimate *estimateJSON `json:"estimate,omitzero"`
}

type estimateJSON struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

func tallyOf(t solver.Tally) tallyJSON {
	return tallyJSON{t.Count.String(), t.Exact, (*estimateJSON)(t.Estimate)}
}

// notation returns the cells or candidates as players write them. It keeps the
// difference between no list and an empty one.
func notation[T fmt.Stringer](items []T) []string {
	if items == nil {
		return nil
	}
	return listed(items)
}

// listed is notation for a list that is always there.
func listed[T fmt.Stringer](items []T) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return texts
}

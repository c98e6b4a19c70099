package main

import (
	"encoding/json"
	"fmt"
	"io"

	"sudokubot/solver"
)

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

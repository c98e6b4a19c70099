package search

import "testing"

func TestCount(t *testing.T) {
	var g [81]uint8
	for i, c := range "8..........36......7..9.2...8...7.......457.....1...3...1....68..85...1..9....4.." {
		if c != '.' {
			g[i] = uint8(c - '0')
		}
	}
	if r := Count(t.Context(), &g, Limits{}); r.Solutions != 295 || !r.Complete {
		t.Errorf("Count = %+v; want 295, complete", r)
	}
}

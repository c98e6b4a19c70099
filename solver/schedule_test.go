package solver

import (
	"testing"
	"time"
)

func TestHopeless(t *testing.T) {
	const ms = time.Millisecond
	s := schedule{allowed: 2000 * ms}
	for _, tt := range []struct {
		name        string
		cost, spent time.Duration
		done        float64
		want        bool
	}{
		{"at the start", 2500 * ms, 0, 0, false},
		{"on course", 1000 * ms, 1000 * ms, 0.6, false},
		{"slow so far, but the machine may free up", 300 * ms, 1000 * ms, 0.1, false},
		{"quicker than planned", 2800 * ms, 500 * ms, 0.3, false},
		{"too long even on an idle machine", 2500 * ms, 300 * ms, 0.05, true},
		{"late, and about to finish", 1000 * ms, 1850 * ms, 0.95, false},
		{"late, and not about to finish", 300 * ms, 1850 * ms, 0.8, true},
		{"late, with nothing done", 300 * ms, 1850 * ms, 0, true},
	} {
		if got := s.hopeless(tt.cost, tt.done, tt.spent, s.allowed-tt.spent); got != tt.want {
			t.Errorf("%s: hopeless = %t; want %t", tt.name, got, tt.want)
		}
	}
}

package paste

func count[S ~[]E, E any](s S, f func(E) bool) int {
	n := 0
	for _, e := range s {
		if f(e) {
			n++
		}
	}
	return n
}

// most reports whether f holds for more than half of s.
func most[S ~[]E, E any](s S, f func(E) bool) bool { return 2*count(s, f) > len(s) }

package band

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// grid reads the leading cells of a grid.
func grid(s string) *[81]uint8 {
	var g [81]uint8
	for i, c := range s {
		if c != '.' {
			g[i] = uint8(c - '0')
		}
	}
	return &g
}

func mustPlan(t *testing.T, s string) *Plan {
	t.Helper()
	p, err := NewPlan(t.Context(), grid(s))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func mustRun(t *testing.T, p *Plan) uint64 {
	t.Helper()
	c, err := p.Reserve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer c.Release()
	last := 0.0
	n, complete := c.Run(t.Context(), func(_ *big.Int, done float64) bool {
		if done < last || done > 1 {
			t.Errorf("progress went from %g to %g", last, done)
		}
		last = done
		return false
	})
	if !complete {
		t.Fatal("the count stopped by itself")
	}
	return n.Uint64()
}

func TestCatalogueHoldsEveryTriple(t *testing.T) {
	cat := theCatalogue()
	for i, s := range cat.splits {
		seen := make(map[uint16]bool)
		for _, p := range cat.partners[i] {
			if seen[p[0]] = true; s|cat.splits[p[0]]|cat.splits[p[1]] != allDigits*eachLine {
				t.Fatalf("split %d and its partners %v do not fill their lines", i, p)
			}
		}
		if n := crossings(s, cat.splits[:]); len(seen) != 56 || n != 216 {
			t.Fatalf("split %d has %d partners and crosses %d splits; want 56 and 216", i, len(seen), n)
		}
	}
}

// Every choice of direction and of parts gives different tables, and the same sum.
func TestEveryPlanAgrees(t *testing.T) {
	for s, want := range map[string]uint64{
		"8..........36......7..9.2...8...7.......457.....1...3...1....68..85...1..9....4..": 295,
		".....6....59.....82....8....45........3........6..3.54...325..6..................": 148_357_268,
		"123456789456789123789123456": 7_802_998_272,
	} {
		p := mustPlan(t, s)
		for range 2 {
			p.bands, p.stacks = p.stacks, p.bands
			for _, parts := range ordersOfThree() {
				p.outer, p.inner, p.lane = parts[0], parts[1], parts[2]
				p.orbits = p.stacks[p.lane].orbits(allDigits)
				if p.weigh(); !p.fits || p.cycles > 3e7*kernelCost() {
					continue
				}
				if got := mustRun(t, p); got != want {
					t.Errorf("%s with parts %v counts %d; want %d", s, parts, got, want)
				}
			}
		}
	}
}

func TestOrbitsChangeNoCount(t *testing.T) {
	const threeDigits = "123.........123.........123231.........231.........231312.........312.........312"
	p := mustPlan(t, threeDigits[:60])
	merged, orbits := mustRun(t, p), len(p.orbits)
	p.orbits = p.stacks[p.lane].orbits(allDigits)
	if plain := mustRun(t, p); merged != plain || merged == 0 || orbits*10 > len(p.orbits) {
		t.Errorf("%d orbits count %d, and %d triples %d; want far fewer and the same", orbits, merged, len(p.orbits), plain)
	}
}

func TestRefutedWithoutTables(t *testing.T) {
	for name, s := range map[string]string{
		"a clash in a row":      "1..1",
		"a clash in a box":      "1.........1",
		"a cell above nine":     ":",
		"a stack with no way":   ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
		"a digit with no place": "......8..3....5....9..2....1...3.....6...9..........8...8..................8..4..",
	} {
		p := mustPlan(t, s)
		if n, sample := mustRun(t, p), p.Sampler().Sample(nil); n != 0 || sample != 0 || p.Cost() != 0 {
			t.Errorf("%s: count %d, sample %g, cost %v; want all 0", name, n, sample, p.Cost())
		}
	}
}

func TestEmptyGridDoesNotFit(t *testing.T) {
	if mustPlan(t, "").Fits() {
		t.Error("the empty grid's tables fit")
	}
}

func randomVectors(r *rand.Rand, n, peak int) []vector {
	vectors := make([]vector, n)
	for i := range vectors {
		for lane := range lanes {
			vectors[i][lane] = uint16(peak - r.IntN(peak+1)*r.IntN(2))
		}
	}
	return vectors
}

func TestGather(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	src := randomVectors(r, splitCount, 8)
	var script []uint16
	var greatest uint16
	want := make([]vector, 3*40)
	for i := range 40 {
		script = append(script, uint16(i))
		for range i {
			place := r.IntN(len(src))
			script = append(script, address(uint16(place)))
			for lane, n := range src[place] {
				want[3*i][lane] += n
				greatest = max(greatest, want[3*i][lane])
			}
		}
	}
	for name, kernel := range map[string]func([]vector, int, []vector, []uint16, *vector){"gather": gather, "gatherPortable": gatherPortable} {
		var peak vector
		got := make([]vector, len(want))
		if kernel(got, 3, src, script, &peak); !slices.Equal(got, want) {
			t.Errorf("%s gives wrong sums", name)
		}
		if bound := slices.Max(peak[:]); bound < greatest || bound >= 2*greatest {
			t.Errorf("%s gives a peak of %d; the greatest lane is %d", name, bound, greatest)
		}
	}
}

// The peaks and the numbers of terms are at the edge of what dot allows.
func TestDot(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, tt := range []struct {
		peak, terms int
		wide        bool
	}{{181, 0, false}, {181, 227, false}, {288, 89, true}} {
		u, v, w := randomVectors(r, 50, tt.peak), randomVectors(r, 50, tt.peak), randomVectors(r, 50, 288)
		want := pairSums{0: 1 << 40}
		got, portable := want, want
		terms := make([]triple, tt.terms)
		for i := range terms {
			x, y, z := uint16(r.IntN(50)), uint16(r.IntN(50)), uint16(r.IntN(50))
			terms[i] = triple{address(x), address(y), address(z)}
			for lane := range lanes {
				want[lane/2] += uint64(u[x][lane]) * uint64(v[y][lane]) * uint64(w[z][lane])
			}
		}
		dot(&got, u, v, w, terms, tt.wide)
		dotPortable(&portable, u, v, w, terms)
		if got != want || portable != want {
			t.Errorf("%+v: dot = %v, dotPortable = %v; want %v", tt, got, portable, want)
		}
	}
}

func BenchmarkDot(b *testing.B) {
	r := rand.New(rand.NewPCG(3, 3))
	u, v, w := randomVectors(r, 128, 50), randomVectors(r, 128, 50), randomVectors(r, 128, 50)
	terms := make([]triple, 1024)
	for i := range terms {
		terms[i] = triple{address(uint16(i / 8)), address(uint16(r.IntN(128))), address(uint16(r.IntN(128)))}
	}
	var sums pairSums
	run := func(name string, kernel func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				kernel()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(terms)*lanes), "ns/product")
		})
	}
	run("narrow", func() { dot(&sums, u, v, w, terms, false) })
	run("wide", func() { dot(&sums, u, v, w, terms, true) })
	run("portable", func() { dotPortable(&sums, u, v, w, terms) })
}

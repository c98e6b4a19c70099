package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"sudokubot/solver"
)

// maxArrows bounds the work for one picture. Nobody could follow so many.
const maxArrows = 200

// What it costs an arrow to run for a plot's length over each thing.
const (
	costLength  = 2
	costLine    = 3 // crossing a line is nothing, but running along it hides the arrow
	costDigit   = 4
	costPencil  = 5
	costArrow   = 16
	costHead    = 40
	costNote    = 120 // any but Pencil
	costOutside = 250
)

// plotSize is the side of a terrain's plots, in pixels.
const plotSize = 4

// A terrain holds, for each plot of the picture, the cost of running over it.
type terrain [pictureSize / plotSize][pictureSize / plotSize]uint8

// route finds a path for each arrow that keeps clear of what matters most. The
// short ones choose first, since they have the least room.
func (b *Board) route() []arc {
	var arrows []Arrow
	for _, a := range b.Arrows {
		if a.valid() && len(arrows) < maxArrows {
			arrows = append(arrows, a)
		}
	}
	if len(arrows) == 0 {
		return nil
	}
	slices.SortStableFunc(arrows, func(x, y Arrow) int { return cmp.Compare(x.length(), y.length()) })

	var t terrain
	t.survey(b, arrows)
	arcs := make([]arc, len(arrows))
	for i, arrow := range arrows {
		a := t.cheapest(arrow)
		for p := range a.points(a.start, a.end, plotSize) {
			t.raise(p, 7, costArrow)
		}
		t.raise(a.at(a.end-headLength/2), headLength-3, costHead)
		arcs[i] = a
	}
	return arcs
}

func (a Arrow) length() float64 {
	return point(noteCentre(a.From)).Distance(point(noteCentre(a.To)))
}

// survey enters all that the board shows.
func (t *terrain) survey(b *Board, arrows []Arrow) {
	for at := gridStart; at <= gridStart+gridSize; at += cellSize {
		for i := range t {
			for _, plot := range [...]int{(at - 2) / plotSize, (at + 2) / plotSize} {
				t[i][plot], t[plot][i] = costLine, costLine
			}
		}
	}
	for c := range solver.Cell(81) {
		if d, _ := b.digit(c); d != 0 {
			t.raise(point(cellCentre(c)), 28, costDigit)
		}
	}
	for c, n := range b.notes() {
		if n == Pencil {
			t.raise(point(noteCentre(c)), 12, costPencil)
		} else {
			t.raise(point(noteCentre(c)), noteRadius+3, costNote)
		}
	}
	for _, a := range arrows {
		t.raise(point(noteCentre(a.From)), noteRadius+3, costNote)
		t.raise(point(noteCentre(a.To)), noteRadius+3, costNote)
	}
}

// raise makes every plot within radius of p cost at least cost.
func (t *terrain) raise(p gg.Point, radius float64, cost uint8) {
	plot := func(v float64) int { return min(max(int(v)/plotSize, 0), len(t)-1) }
	for y := plot(p.Y - radius); y <= plot(p.Y+radius); y++ {
		for x := plot(p.X - radius); x <= plot(p.X+radius); x++ {
			dx, dy := (float64(x)+0.5)*plotSize-p.X, (float64(y)+0.5)*plotSize-p.Y
			if dx*dx+dy*dy <= radius*radius {
				t[y][x] = max(t[y][x], cost)
			}
		}
	}
}

// cheapest tries bends from nearly straight to most of a circle, to either side.
func (t *terrain) cheapest(arrow Arrow) arc {
	var best arc
	least := math.Inf(1)
	for _, degrees := range [...]float64{0.01, 5, 10, 15, 21, 28, 36, 45, 56, 70, 85, 100, 115, 130} {
		if arrow.From.Cell == arrow.To.Cell && degrees < 20 {
			continue
		}
		for _, side := range [...]float64{1, -1} {
			a := newArc(arrow, side*gg.Radians(degrees))
			if a.end-a.start < shortestArc {
				continue
			}
			if cost := t.cost(a) + degrees/2; cost < least {
				best, least = a, cost
			}
		}
	}
	return best
}

func (t *terrain) cost(a arc) float64 {
	const low, high = gridStart - 14, pictureSize - headWidth/2
	sum := 0
	// The very ends are skipped: they touch the plots of their own candidates.
	for p := range a.points(a.start+plotSize, a.end-plotSize, plotSize) {
		if min(p.X, p.Y) < low || max(p.X, p.Y) > high {
			sum += costOutside
		} else {
			sum += costLength + int(t[int(p.Y)/plotSize][int(p.X)/plotSize])
		}
	}
	return float64(sum)
}

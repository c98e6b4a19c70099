package band

import (
	"context"
	"slices"
)

// A chute is a band or a stack, with the ways to fill it that are still open.
type chute struct {
	splits  [3][]split // for each box
	triples []triple   // by place in splits, sorted by the first

	// Lines without givens are interchangeable, so triples holds one order of
	// them only. These are all their orders, the unchanged one among them.
	orders [][3]int
}

// A layout holds the three bands, then the three stacks. Box m of chute k in
// one direction is box k of chute m in the other.
type layout [2][3]chute

// newLayout lists the triples that g allows. Some chute has none if g is
// found to have no solution, as it is if its givens clash.
func newLayout(ctx context.Context, g *[81]uint8) (*layout, error) {
	var l layout
	if slices.Max(g[:]) > 9 || !everyDigitFits(g) {
		return &l, nil
	}
	var givens [2][3][3]split
	for cell, digit := range g {
		if row, column := cell/9, cell%9; digit != 0 {
			givens[0][row/3][column/3] |= 1 << (digit - 1) << (10 * (row % 3))
			givens[1][column/3][row/3] |= 1 << (digit - 1) << (10 * (column % 3))
		}
	}
	for direction := range l {
		for k := range l[direction] {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			l[direction][k] = newChute(givens[direction][k])
		}
	}
	for changed := true; changed && !l.impossible(); {
		changed = l.prune(ctx)
	}
	return &l, ctx.Err()
}

// newChute takes the digits that each box's lines must hold.
func newChute(givens [3]split) chute {
	cat := theCatalogue()
	all := givens[0] | givens[1] | givens[2]
	c := chute{orders: freeOrders(all), splits: [3][]split{cat.splits[:], cat.splits[:], cat.splits[:]}}
	for first, s := range &cat.splits {
		if s&givens[0] != givens[0] || !inOrder(s, all) {
			continue
		}
		for _, p := range &cat.partners[first] {
			if cat.splits[p[0]]&givens[1] == givens[1] && cat.splits[p[1]]&givens[2] == givens[2] {
				c.triples = append(c.triples, triple{uint16(first), p[0], p[1]})
			}
		}
	}
	c.compact()
	return c
}

// freeOrders returns the orders of three lines that move no given.
func freeOrders(givens split) [][3]int {
	return slices.DeleteFunc(ordersOfThree(), func(order [3]int) bool {
		for i, from := range order {
			if from != i && givens.line(i) != 0 {
				return true
			}
		}
		return false
	})
}

func ordersOfThree() [][3]int {
	return [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
}

// inOrder reports whether s ascends over the lines that have no givens.
func inOrder(s, givens split) bool {
	var last uint32
	for i := range 3 {
		if givens.line(i) == 0 {
			if s.line(i) < last {
				return false
			}
			last = s.line(i)
		}
	}
	return true
}

// compact drops the splits that no triple uses.
func (c *chute) compact() {
	for box, splits := range c.splits {
		var place [splitCount]uint16
		used := 0
		for i := range c.triples {
			s := c.triples[i][box]
			used += int(1 - place[s])
			place[s] = 1
		}
		kept := make([]split, 0, used)
		for i, s := range splits {
			if place[i] != 0 {
				place[i] = uint16(len(kept))
				kept = append(kept, s)
			}
		}
		for i := range c.triples {
			c.triples[i][box] = place[c.triples[i][box]]
		}
		c.splits[box] = kept
	}
}

// impossible reports whether some chute cannot be filled.
func (l *layout) impossible() bool {
	for _, chutes := range l {
		for _, c := range chutes {
			if len(c.triples) == 0 {
				return true
			}
		}
	}
	return false
}

// prune drops the triples in which some box's split crosses none of that box's
// splits in the other direction, and reports whether there were any. This alone
// refutes most of the sparse grids on which backtracking founders.
func (l *layout) prune(ctx context.Context) (changed bool) {
	for direction := range l {
		for k := range l[direction] {
			if ctx.Err() != nil {
				return false
			}
			c := &l[direction][k]
			var dead [3][splitCount]bool
			some := false
			for box, splits := range c.splits {
				for i, s := range splits {
					if !slices.ContainsFunc(l[1-direction][box].splits[k], s.crosses) {
						dead[box][i], some = true, true
					}
				}
			}
			if some {
				c.triples = slices.DeleteFunc(c.triples, func(t triple) bool {
					return dead[0][t[0]] || dead[1][t[1]] || dead[2][t[2]]
				})
				c.compact()
				changed = true
			}
		}
	}
	return changed
}

package band

// everyDigitFits reports whether each digit, taken alone, can stand once in
// every row, column and box of g. A digit that cannot is a contradiction that
// spans the grid, which no one chute shows and only the whole sum would.
func everyDigitFits(g *[81]uint8) bool {
	for digit := uint8(1); digit <= 9; digit++ {
		var open [9]uint16 // by row, the columns that may hold digit
		for row := range open {
			for column, given := range g[9*row:][:9] {
				if given == digit {
					open[row] = 1 << column
					break
				}
				if given == 0 {
					open[row] |= 1 << column
				}
			}
		}
		if !digitFits(open[:], 0, 0) {
			return false
		}
	}
	return true
}

// digitFits places a digit in each of the last rows of a grid, away from the
// columns already taken and from those of the boxes taken in this band.
func digitFits(open []uint16, columns, boxes uint16) bool {
	if len(open) == 0 {
		return true
	}
	if len(open)%3 == 0 {
		boxes = 0
	}
	for column := range 9 {
		bit := uint16(1) << column
		if open[0]&^(columns|boxes)&bit != 0 && digitFits(open[1:], columns|bit, boxes|7<<(column/3*3)) {
			return true
		}
	}
	return false
}

package solver

import "fmt"

// A Cell is a place in a grid, numbered 0 to 80 in reading order. For any other
// number, the methods return nothing meaningful.
type Cell uint8

// Row returns the row that holds c.
func (c Cell) Row() House { return House(c / 9) }

// Column returns the column that holds c.
func (c Cell) Column() House { return House(9 + c%9) }

// Box returns the box that holds c.
func (c Cell) Box() House { return House(18 + c/27*3 + c%9/3) }

// String returns the players' notation, such as "r4c2".
func (c Cell) String() string { return fmt.Sprintf("r%dc%d", c/9+1, c%9+1) }

// A Candidate is one digit in one cell.
type Candidate struct {
	Cell  Cell
	Digit uint8
}

// String returns the players' notation, such as "r4c2=5".
func (c Candidate) String() string { return fmt.Sprintf("%v=%d", c.Cell, c.Digit) }

// A House is a row (0 to 8), a column (9 to 17) or a box (18 to 26). For any
// other number, the methods return nothing meaningful.
type House uint8

// A HouseKind tells rows, columns and boxes apart.
type HouseKind uint8

// The kinds of house.
const (
	Row HouseKind = iota
	Column
	Box
)

// Kind returns whether h is a row, a column or a box.
func (h House) Kind() HouseKind { return HouseKind(h / 9) }

// Number returns the number that players give h among its kind, from 1 to 9 in
// reading order.
func (h House) Number() int { return int(h%9) + 1 }

// Cells returns the cells of h in reading order.
func (h House) Cells() [9]Cell {
	var cells [9]Cell
	n := Cell(h % 9)
	for i := range Cell(9) {
		switch h.Kind() {
		case Row:
			cells[i] = n*9 + i
		case Column:
			cells[i] = i*9 + n
		case Box:
			cells[i] = n/3*27 + n%3*3 + i/3*9 + i%3
		}
	}
	return cells
}

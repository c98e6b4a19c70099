package words

import (
	"slices"
	"strings"

	"sudokubot/solver"
)

// Draw lays p out in columns, for a terminal: a given is "5", an entry "+5" and
// marks "(38)". A doubtful cell ends in "?".
func Draw(p solver.Position, doubtful []solver.Cell) (lines []string) {
	var cells [81]string
	var widths [9]int
	for c := range cells {
		switch {
		case p.Givens[c] != 0:
			cells[c] = string('0' + p.Givens[c])
		case p.Entries[c] != 0:
			cells[c] = "+" + string('0'+p.Entries[c])
		case p.Marks[c] != 0:
			cells[c] = "(" + p.Marks[c].String() + ")"
		default:
			cells[c] = "."
		}
		if slices.Contains(doubtful, solver.Cell(c)) {
			cells[c] += "?"
		}
		widths[c%9] = max(widths[c%9], len(cells[c]))
	}
	border := "+"
	for stack := range slices.Chunk(widths[:], 3) {
		border += strings.Repeat("-", stack[0]+stack[1]+stack[2]+4) + "+"
	}
	for row := range 9 {
		if row%3 == 0 {
			lines = append(lines, border)
		}
		line := ""
		for column, width := range widths {
			if column%3 == 0 {
				line += "| "
			}
			cell := cells[9*row+column]
			line += cell + strings.Repeat(" ", width+1-len(cell))
		}
		lines = append(lines, line+"|")
	}
	return append(lines, border)
}

// Package solver solves 9×9 Sudoku puzzles and counts their solutions.
//
// Cells are numbered 0 to 80 in reading order. A search stops when its context
// ends and reports what it has proved: a count is exact or a lower bound, and
// an estimate is kept apart from it. All functions are safe for concurrent use.
package solver

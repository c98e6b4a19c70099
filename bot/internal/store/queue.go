package store

import (
	"errors"

	"sudokubot/solver"
)

// ErrDuplicate refuses a puzzle that has been queued before.
var ErrDuplicate = errors.New("the puzzle has been used before")

// Generated stands for a daily's id where a puzzle belongs to no daily yet.
const Generated = 0

// A Prepared puzzle has all that is worked out before it is posted.
type Prepared struct {
	Givens, Solution solver.Grid
	Level            string
	Rows             [2]solver.House // the rows that make up an answer
	Title, Setter    string          // what came with an admin's puzzle; untrusted
}

func (b *Prepared) columns() []any {
	return []any{(*grid)(&b.Givens), (*grid)(&b.Solution), &b.Level, &b.Rows[0], &b.Rows[1], &b.Title, &b.Setter}
}

// Enqueue adds b to a daily's queue, or to the Generated puzzles.
func (tx *Tx) Enqueue(daily int64, b Prepared) error {
	_, err := one(tx, scalar[int], `INSERT OR IGNORE INTO seen (daily, fingerprint) VALUES (?, ?) RETURNING 1`,
		daily, fingerprint(b.Givens[:]))
	if errors.Is(err, ErrNotFound) {
		return ErrDuplicate
	}
	if err != nil {
		return err
	}
	return tx.exec(`
		INSERT INTO queue (daily, givens, solution, level, row1, row2, title, setter)
		VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?)`,
		daily, b.Givens.String(), b.Solution.String(), b.Level, b.Rows[0], b.Rows[1], b.Title, b.Setter)
}

// TakeOwn removes and returns the first puzzle in a daily's queue.
func (tx *Tx) TakeOwn(daily int64) (Prepared, error) {
	return tx.take(`daily = ?`, daily)
}

// TakeGenerated removes and returns a generated puzzle.
func (tx *Tx) TakeGenerated(level string) (Prepared, error) {
	return tx.take(`daily IS NULL AND level = ?`, level)
}

func (tx *Tx) take(condition string, args ...any) (Prepared, error) {
	return one(tx, (*Prepared).columns, `
		DELETE FROM queue WHERE id = (SELECT min(id) FROM queue WHERE `+condition+`)
		RETURNING givens, solution, level, row1, row2, title, setter`, args...)
}

// CountOwn returns how many of an admin's puzzles have yet to go out.
func (tx *Tx) CountOwn(daily int64) (int, error) {
	return one(tx, scalar[int], `
		SELECT (SELECT count(*) FROM queue WHERE daily = ?1) +
			(SELECT count(*) FROM puzzles WHERE daily = ?1 AND own AND state IN ('pending', 'held'))`, daily)
}

// CountGenerated returns how many generated puzzles of a level are waiting.
func (tx *Tx) CountGenerated(level string) (int, error) {
	return one(tx, scalar[int], `SELECT count(*) FROM queue WHERE daily IS NULL AND level = ?`, level)
}

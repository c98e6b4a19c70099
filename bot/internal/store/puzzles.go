package store

import "time"

// A State says how far a puzzle has got.
type State string

// The states of a puzzle.
const (
	Pending State = "pending" // to be sent; an earlier attempt may have arrived
	Held    State = "held"    // like Pending, but not sent again unless asked for
	Posted  State = "posted"  // its closing is still to be sent
	Closed  State = "closed"  // nothing more is sent
)

// Out reports whether the puzzle is known to have reached its chat.
func (s State) Out() bool { return s == Posted || s == Closed }

// A Puzzle is one that has been given a turn.
type Puzzle struct {
	ID     int64
	Token  string
	Daily  int64
	Number int
	Prepared
	Turn
	Own    bool // added by an admin
	Race   bool // each player has their own clock
	State  State
	Zone   string
	Opened time.Time // when it went out; until then, the last attempt
	Closes time.Time
	// Sends counts the attempts at its post and its closing. Raising it makes
	// sure that a send follows a real write, which a full disk refuses.
	Sends  int
	Pinned string // the id of its post, if the bot pinned that

	// These are the daily's, and are not saved with the puzzle.
	Place      Place
	DailyToken string
}

const selectPuzzles = `
	SELECT givens, solution, p.level, row1, row2, title, setter, p.id, p.token, daily, p.number, date, due, own, p.race,
		state, p.zone, opened, closes, sends, pinned, platform, chat, topic, server, d.token
	FROM puzzles p JOIN dailies d ON d.id = daily `

func (p *Puzzle) columns() []any {
	return append(p.Prepared.columns(), &p.ID, &p.Token, &p.Daily, &p.Number, &p.Date, (*instant)(&p.Due),
		&p.Own, &p.Race, &p.State, &p.Zone, (*instant)(&p.Opened), (*instant)(&p.Closes), &p.Sends, &p.Pinned,
		&p.Place.Platform, &p.Place.Chat, &p.Place.Topic, &p.Place.Server, &p.DailyToken)
}

// Puzzle returns the puzzle with the given token.
func (tx *Tx) Puzzle(token string) (Puzzle, error) {
	return one(tx, (*Puzzle).columns, selectPuzzles+`WHERE p.token = ?`, token)
}

// NumberedPuzzle returns a daily's puzzle with the given number.
func (tx *Tx) NumberedPuzzle(daily int64, number int) (Puzzle, error) {
	return one(tx, (*Puzzle).columns, selectPuzzles+`WHERE daily = ? AND p.number = ?`, daily, number)
}

// LivePuzzles returns a daily's puzzles that are not Closed, oldest first.
func (tx *Tx) LivePuzzles(daily int64) ([]Puzzle, error) {
	return all(tx, (*Puzzle).columns, selectPuzzles+`WHERE daily = ? AND state != 'closed' ORDER BY p.id`, daily)
}

// PuzzlesClosingAfter returns a daily's puzzles that close after t, newest first.
func (tx *Tx) PuzzlesClosingAfter(daily int64, t time.Time) ([]Puzzle, error) {
	return all(tx, (*Puzzle).columns, selectPuzzles+`WHERE daily = ? AND closes > ? ORDER BY p.id DESC`,
		daily, instant(t))
}

// DailiesClosingAfter returns the dailies with a puzzle that closes after t.
func (tx *Tx) DailiesClosingAfter(t time.Time) ([]int64, error) {
	return all(tx, scalar[int64],
		`SELECT id FROM dailies WHERE EXISTS (SELECT 1 FROM puzzles WHERE daily = dailies.id AND closes > ?)`, instant(t))
}

// SavePuzzle stores p. A new puzzle, with an ID of 0, is given its ID. Of an
// old one, only the state and the times can change.
func (tx *Tx) SavePuzzle(p *Puzzle) error {
	return tx.sql.QueryRow(`
		INSERT INTO puzzles (id, state, zone, due, opened, closes, sends,
			token, daily, number, date, givens, solution, level, row1, row2, own, title, setter, race)
		VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20)
		ON CONFLICT (id) DO UPDATE SET state = ?2, zone = ?3, due = ?4, opened = ?5, closes = ?6, sends = ?7
		RETURNING id`,
		p.ID, p.State, p.Zone, instant(p.Due), instant(p.Opened), instant(p.Closes), p.Sends,
		p.Token, p.Daily, p.Number, p.Date, p.Givens.String(), p.Solution.String(), p.Level,
		p.Rows[0], p.Rows[1], p.Own, p.Title, p.Setter, p.Race).Scan(&p.ID)
}

// SetPinned records the id of a puzzle's pinned post.
func (tx *Tx) SetPinned(token, message string) error {
	return tx.exec(`UPDATE puzzles SET pinned = ? WHERE token = ?`, message, token)
}

// Withdraw deletes a puzzle that never went out. An admin's goes back to the
// front of its queue.
func (tx *Tx) Withdraw(p Puzzle) error {
	return tx.execAll([]string{
		`INSERT INTO queue (id, daily, givens, solution, level, row1, row2, title, setter)
		SELECT (SELECT min(id) - 1 FROM queue), daily, givens, solution, level, row1, row2, title, setter
		FROM puzzles WHERE id = ?1 AND own`,
		`DELETE FROM puzzles WHERE id = ?1`,
	}, p.ID)
}

// A PuzzleBoard says in which chat somebody plays the puzzle with a token.
type PuzzleBoard struct{ Token, Chat string }

// OwnPuzzleBoards lists the boards of admins' puzzles.
func (tx *Tx) OwnPuzzleBoards() ([]PuzzleBoard, error) {
	return all(tx, func(b *PuzzleBoard) []any { return []any{&b.Token, &b.Chat} },
		`SELECT token, chat FROM boards JOIN puzzles ON token = boards.daily WHERE own`)
}

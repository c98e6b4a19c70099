package daily

import (
	"context"
	"errors"

	"sudokubot/bot/internal/store"
)

// Errors that a [Poster] wraps when trying again is futile. Any other error is
// taken to be passing.
var (
	ErrGone     = errors.New("the chat is gone")              // the daily is switched off
	ErrNoRights = errors.New("the bot may not post here")     // the day is skipped
	ErrRejected = errors.New("the platform refused the post") // the day is skipped
)

// A Poster delivers to chats. It is called from many goroutines, but for one
// daily at a time from only one. A call may wait for the platform's pace, and
// must return once its context ends. Its errors are logged.
type Poster interface {
	PostPuzzle(context.Context, Post) error
	PostClosing(context.Context, Closing) error
}

// A Post is a puzzle to send. After a crash the same one may be sent again.
type Post struct {
	Puzzle
	Languages []string // best first: the chat's setting, if any, then the daily's own
	Pin       bool
	Key       string // the same for every attempt; at most 25 characters
}

// A Closing is a puzzle's solution and result, to send once it has closed.
type Closing struct {
	Puzzle
	Languages []string   // as in Post
	Finishers []Finisher // the first MaxFinishers
	Finished  int        // how many there are in all
	Key       string     // as in Post
	Pinned    string     // what was passed to [Service.Pinned], if anything
}

func languages(d store.Daily, chat store.Settings) []string {
	if chat.Language == "" {
		return []string{d.Language}
	}
	return []string{chat.Language, d.Language}
}

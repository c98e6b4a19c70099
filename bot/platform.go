package bot

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// A Platform connects the bot to one chat service. It translates, and no more:
// the bot decides what is said, and does all queueing, pacing and retrying.
//
// Its methods, and those of the [Origin] values that it hands out, make one
// attempt, return when their context ends, and are safe for concurrent use.
// They keep working after Run has returned, so that the bot can drain its
// queue. Their errors hold no token, and wrap one of the errors of this
// package unless another attempt may succeed.
type Platform interface {
	// Traits describes the platform. It always returns the same value.
	Traits() Traits
	// Run passes what arrives to in, reconnecting as needed, until ctx ends;
	// then it returns nil. An error is a lasting fault, such as a bad token.
	// It calls [Inbox.SetConnected] whenever that changes.
	Run(ctx context.Context, in *Inbox) error
	// Post sends r unprompted.
	Post(ctx context.Context, to Chat, r Reply) (MessageID, error)
	// SetPinned pins a message without notifying anyone, or unpins it.
	SetPinned(ctx context.Context, in Chat, m MessageID, pinned bool) error
	// IsAdmin asks the service whether someone may manage a chat right now.
	IsAdmin(ctx context.Context, of Chat, u UserID) (bool, error)
}

// Traits are the facts about a platform that the bot needs.
type Traits struct {
	// Name labels the platform in logs, metrics and the database.
	Name string
	// Overall, PerChat and PerGroup are the rates at which the service takes
	// messages. A chat that is not private is held to all three.
	Overall, PerChat, PerGroup Rate
}

// A Rate allows a burst of messages, then one in each interval. The zero Rate
// has no limit.
type Rate struct {
	Every time.Duration
	Burst int
}

// Errors after which sending the same thing again is futile.
var (
	// ErrGone means that the chat was deleted or has removed the bot.
	ErrGone = errors.New("chat is gone")
	// ErrForbidden means that the bot lacks a right that an admin can grant.
	ErrForbidden = errors.New("missing rights")
	// ErrNoAttachments means that the bot may not send pictures or files
	// there. It tries again with text alone.
	ErrNoAttachments = errors.New("no right to send attachments")
	// ErrRejected is any other lasting refusal, a bad token included.
	ErrRejected = errors.New("rejected")
)

// A RetryAfterError is a service's demand to wait before the next attempt.
type RetryAfterError struct {
	Wait time.Duration
	// Global is set if the service says that the wait holds for every chat.
	Global bool
}

func (e *RetryAfterError) Error() string { return fmt.Sprintf("rate limited for %v", e.Wait) }

// A MovedError reports that a chat has a new id. The bot moves what it has
// stored, and tries again: a post goes to the new id, and an [Origin] that
// returned this error must send there from then on.
type MovedError struct {
	To ChatID
}

func (e *MovedError) Error() string { return fmt.Sprintf("chat moved to %s", e.To) }

package daily

import (
	"context"
	"errors"

	"sudokubot/bot/internal/store"
)

// A Link is a deep link that somebody opened.
type Link = store.Link

// A LinkKind says what a link is for.
type LinkKind = store.LinkKind

// The kinds of link.
const (
	AnswerLink = store.AnswerLink // its token is a puzzle's
	AddLink    = store.AddLink    // its token is a daily's
)

// ErrNoLink says that a person has opened no link lately.
var ErrNoLink = errors.New("no link was opened")

// Remember replaces the link of that kind that a person opened last. A link
// grants nothing: whether somebody is an admin is for the caller to check.
func (s *Service) Remember(ctx context.Context, who Person, kind LinkKind, token string) error {
	return s.store.Update(ctx, func(tx *store.Tx) error {
		return tx.SaveLink(who, Link{Kind: kind, Token: token, Opened: s.now()})
	})
}

// LastLink returns the link of that kind that a person opened last, or [ErrNoLink].
func (s *Service) LastLink(ctx context.Context, who Person, kind LinkKind) (Link, error) {
	link, err := view(ctx, s.store, func(tx *store.Tx) (Link, error) { return tx.Link(who, kind) })
	return link, missing(err, ErrNoLink)
}

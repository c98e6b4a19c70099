// Package queue holds the waiting lines that keep the bot fair: order within
// one sender or chat, turns between them, and the pace of sending.
package queue

import (
	"container/list"
	"context"
	"slices"
	"sync"
)

// Lines is a set of first-come, first-served lines, one for each key. An empty
// line takes no memory. The zero value is ready to use.
type Lines[K comparable] struct {
	mu    sync.Mutex
	lines map[K]*list.List
}

// A Place is a position in a line.
type Place struct {
	first chan struct{} // closed on reaching the front
	leave func()
}

// Join takes the last place in a line, without waiting. The caller must leave it.
func (l *Lines[K]) Join(key K) *Place {
	l.mu.Lock()
	defer l.mu.Unlock()
	p := &Place{first: make(chan struct{})}
	line := l.lines[key]
	if line == nil {
		if l.lines == nil {
			l.lines = make(map[K]*list.List)
		}
		line = list.New()
		l.lines[key] = line
		close(p.first)
	}
	e := line.PushBack(p)
	p.leave = sync.OnceFunc(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		wasFirst := line.Front() == e
		line.Remove(e)
		if line.Len() == 0 {
			delete(l.lines, key)
		} else if wasFirst {
			close(line.Front().Value.(*Place).first)
		}
	})
	return p
}

// Occupied reports whether anyone is in a line.
func (l *Lines[K]) Occupied(key K) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lines[key] != nil
}

// Wait returns once p is at the front of its line, or ctx ends.
func (p *Place) Wait(ctx context.Context) error {
	select {
	case <-p.first:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Leave gives up the place, wherever it is. It may be called again.
func (p *Place) Leave() { p.leave() }

// A Route is a way through several lines, each joined on reaching the front of
// the one before. Those who share an early line thus take turns with the others
// in a later one. It is for one goroutine.
type Route[K comparable] struct {
	lines  *Lines[K]
	ahead  []K
	places []*Place
}

// JoinEach joins the first of the lines, without waiting. The caller must leave the route.
func (l *Lines[K]) JoinEach(first K, rest ...K) *Route[K] {
	return &Route[K]{lines: l, ahead: rest, places: []*Place{l.Join(first)}}
}

// Wait returns once r is at the front of every line, or ctx ends.
func (r *Route[K]) Wait(ctx context.Context) error {
	for {
		if err := r.places[len(r.places)-1].Wait(ctx); err != nil || len(r.ahead) == 0 {
			return err
		}
		r.places, r.ahead = append(r.places, r.lines.Join(r.ahead[0])), r.ahead[1:]
	}
}

// Leave gives up every place on the route.
func (r *Route[K]) Leave() {
	for _, p := range slices.Backward(r.places) {
		p.Leave()
	}
}

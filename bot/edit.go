package bot

import (
	"hash/maphash"
	"slices"
	"sync"

	"sudokubot/solver/paste"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const answeredBound = 10_000

// An answeredLog remembers, as hashes, which puzzles recent messages held.
// Platforms report edits that change nothing, and those must get no new reply.
type answeredLog struct {
	seed maphash.Seed
	mu   sync.Mutex
	seen *simplelru.LRU[uint64, struct{}]
}

func newAnsweredLog() *answeredLog {
	return &answeredLog{seed: maphash.MakeSeed(), seen: newLRU[uint64, struct{}](answeredBound)}
}

// add reports whether the digits are new to the message.
func (l *answeredLog) add(in ChatID, m MessageID, digits []uint8) bool {
	key := maphash.Comparable(l.seed, [...]string{string(in), string(m), string(digits)})
	l.mu.Lock()
	defer l.mu.Unlock()
	known := l.seen.Contains(key)
	l.seen.Add(key, struct{}{})
	return !known
}

// skipRepeats notes the puzzles and the answer in a message, and lets an edit
// through only with those that it is the first to bring.
func (c *call) skipRepeats() {
	isNew := func(digits []uint8) bool { return c.in.answered.add(c.req.Chat.ID, c.req.Message, digits) }
	fresh := slices.DeleteFunc(slices.Clone(c.items), func(item paste.Item) bool {
		return item.Fault != nil || !isNew(item.Grid[:])
	})
	rows, hasRows := c.rows()
	freshRows := hasRows && isNew(rows)
	switch {
	case !c.req.Edited:
	case len(fresh) == 0 && !freshRows, !c.entry.reads, c.olderThan(staleEdit):
		c.entry = nil
	case !c.entry.pairs:
		c.items, c.req.Content.Files = fresh, nil
	}
}

package bot

import (
	"hash/maphash"
	"sync"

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

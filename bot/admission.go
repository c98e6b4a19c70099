package bot

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// The bounds on one platform's queue. A request is in it from its arrival
// until its last reply is delivered.
const (
	queueBound = 1000
	// chatBound keeps one slow chat from filling the queue.
	chatBound = 400
	// Once the queue is half full, a sender may hold only crowdedShare places,
	// so that a few senders cannot shut out the rest.
	crowdedShare = 3
	// reserve is extra room for requests that change stored state.
	reserve = 200
	// noticeBound limits "busy" and "slow down" replies under way.
	noticeBound = 500

	// senderBurst is both how many requests a sender may make at once and how
	// many places they may hold.
	senderBurst = 40
	mutedFor    = 30 * time.Second
	// knownSenders bounds the table of senders' rates.
	knownSenders = 10_000
)

// A sender is whoever is held to account for a request: the person, or the
// chat when it speaks in its own name.
type sender struct {
	platform string
	id       string
}

// A ruling says what becomes of a request.
type ruling uint8

const (
	accept   ruling = iota
	tellBusy        // the queue is full
	tellSlow        // the sender has just gone over their rate
	dropBusy
	dropSlow
)

// admission decides which requests enter one platform's queue.
type admission struct {
	perMinute int // 0 for no limit on senders

	mu       sync.Mutex
	queued   int
	notices  int
	byChat   map[ChatID]int
	bySender map[sender]int
	rates    *simplelru.LRU[sender, *allowance]
}

type allowance struct {
	*rate.Limiter
	mutedUntil time.Time
}

func newAdmission(perMinute int) *admission {
	return &admission{
		perMinute: perMinute,
		byChat:    make(map[ChatID]int),
		bySender:  make(map[sender]int),
		rates:     newLRU[sender, *allowance](knownSenders),
	}
}

// admit rules on a request. Unless the ruling is to drop it, the caller must
// pass the same values to release when it has been dealt with.
func (a *admission) admit(from sender, in ChatID, stores bool) ruling {
	a.mu.Lock()
	defer a.mu.Unlock()
	r := a.rule(from, in, stores)
	switch r {
	case accept:
		a.queued++
		a.bySender[from]++
	case tellBusy, tellSlow:
		if a.notices >= noticeBound || a.byChat[in] >= chatBound+crowdedShare {
			return dropBusy
		}
		a.notices++
	default:
		return r
	}
	a.byChat[in]++
	return r
}

func (a *admission) rule(from sender, in ChatID, stores bool) ruling {
	if a.perMinute > 0 {
		allowed, ok := a.rates.Get(from)
		if !ok {
			allowed = &allowance{Limiter: rate.NewLimiter(rate.Limit(a.perMinute)/60, min(a.perMinute, senderBurst))}
			a.rates.Add(from, allowed)
		}
		now := time.Now()
		if now.Before(allowed.mutedUntil) {
			return dropSlow
		}
		if a.bySender[from] >= senderBurst || !allowed.AllowN(now, 1) {
			allowed.mutedUntil = now.Add(mutedFor)
			return tellSlow
		}
	}
	full := a.queued >= queueBound || a.queued >= queueBound/2 && a.bySender[from] >= crowdedShare
	if stores {
		full = a.queued >= queueBound+reserve
	}
	if full || a.byChat[in] >= chatBound {
		return tellBusy
	}
	return accept
}

func (a *admission) release(from sender, in ChatID, r ruling) {
	a.mu.Lock()
	defer a.mu.Unlock()
	decrement(a.byChat, in)
	if r != accept {
		a.notices--
		return
	}
	a.queued--
	decrement(a.bySender, from)
}

func decrement[K comparable](counts map[K]int, key K) {
	if counts[key]--; counts[key] == 0 {
		delete(counts, key)
	}
}

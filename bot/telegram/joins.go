package telegram

import (
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"sudokubot/bot"
)

// maxJoins bounds both the groups that wait and those that are remembered.
const maxJoins = 1024

// joins finds the groups that have really just added the bot as a plain member.
//
// Telegram reports one join in two updates, and reports what looks like a join
// just before it makes the bot an admin, and when a group becomes a supergroup.
// So each waits a moment for the updates that may follow it.
type joins struct {
	pending map[bot.ChatID]time.Time // when each is due
	settled *simplelru.LRU[bot.ChatID, struct{}]
}

func newJoins() *joins {
	settled, _ := simplelru.NewLRU[bot.ChatID, struct{}](maxJoins, nil) // fails only for a size below 1
	return &joins{pending: map[bot.ChatID]time.Time{}, settled: settled}
}

func (j *joins) waiting() bool { return len(j.pending) > 0 }

func (j *joins) add(id bot.ChatID, due time.Time) {
	if !j.settled.Contains(id) && len(j.pending) < maxJoins {
		j.pending[id] = due
	}
}

// dismiss rules a group out for as long as the bot stays in it.
func (j *joins) dismiss(id bot.ChatID) {
	delete(j.pending, id)
	j.settled.Add(id, struct{}{})
}

func (j *joins) forget(id bot.ChatID) {
	delete(j.pending, id)
	j.settled.Remove(id)
}

// due returns, once each, the groups whose wait is over.
func (j *joins) due(now time.Time) []bot.ChatID {
	var ids []bot.ChatID
	for id, due := range j.pending {
		if !now.Before(due) {
			j.dismiss(id)
			ids = append(ids, id)
		}
	}
	return ids
}

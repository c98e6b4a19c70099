//go:build soak

package daily_test

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"golang.org/x/time/rate"
)

func TestTenThousandChatsInOneMinute(t *testing.T) {
	const chats, pace = 10_000, 30
	simulateOn(t, filepath.Join(t.TempDir(), "bot.db"), func(w *world) {
		limiter := rate.NewLimiter(pace, 1)
		w.respond(func(ctx context.Context, _ delivery) error { return limiter.Wait(ctx) })
		for i := range chats {
			w.on(chat(fmt.Sprint(i)), "09:00 UTC")
		}
		// The second day has a closing before each post.
		for sends, date := range []string{"05", "06"} {
			w.until(date + " 09:02")
			// An ordinary reply that queues first come, first served behind the posts.
			start := time.Now()
			must(0, limiter.Wait(w.ctx))
			reply := time.Since(start)

			w.until(date + " 10:00")
			posts := w.posts()[sends*chats:]
			same(w.t, "posts", len(posts), chats)
			late := func(i int) time.Duration { return posts[i].at.Sub(posts[i].Due).Round(time.Second) }
			floor := time.Duration(sends+1) * chats * time.Second / pace
			if late(chats-1) > floor+5*time.Second || reply > 7*time.Second {
				w.t.Errorf("the last post is %v late and a reply %v; the pace allows %v", late(chats-1), reply, floor)
			}
			w.t.Logf("day %d: lateness first %v, median %v, last %v (the pace allows %v); a reply waited %v",
				sends+1, late(0), late(chats/2), late(chats-1), floor.Round(time.Second), reply.Round(time.Millisecond))
		}
		w.attempts = nil
		runtime.GC()
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		w.t.Logf("heap %.1f MB", float64(m.HeapAlloc)/1e6)
	})
}

func TestGuardLetsManyOtherGridsPass(t *testing.T) {
	same(t, "false matches", falseMatches(200_000), 0)
}

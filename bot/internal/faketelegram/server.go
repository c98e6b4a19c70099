// Package faketelegram is a strict Bot API server on the loopback interface.
//
// A test plays the people in its chats, and reads what the bot sends:
//
//	tg := faketelegram.New(t, faketelegram.Options{})
//	// Start the bot with faketelegram.Token and tg.URL.
//	ann := tg.User("Ann")
//	tg.Private(ann).Say(ann, "/help")
//	help := tg.Next()
//
// A call that breaks the API's rules is refused as Telegram would refuse it,
// and fails the test. A call that a correct bot could have made, such as one to
// a chat that has removed it, is only refused. Everything is safe for concurrent
// use, but a method that waits must be called from the test's own goroutine.
package faketelegram

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// The bot's account.
const (
	Token   = "7000000001:stand-in_Token-for-tests"
	BotID   = 7000000001
	BotName = "TestSudokuBot"
)

// patience is how long a method waits before it fails the test.
const patience = 30 * time.Second

// Options vary a server. The zero value is a bot fresh from @BotFather.
type Options struct {
	// SeesAll turns privacy mode off.
	SeesAll bool
	// Rates answers 429 to more than 30 messages a second overall, 20 a minute
	// in a group, or 4 a second in a chat.
	Rates bool
	// LocalMode gives files absolute paths, as a self-hosted server may.
	LocalMode bool
	// Keep, if set, bounds how many messages, files and open presses are
	// remembered. With OnSent, memory then grows only with the chats.
	Keep int
	// OnSent, if set, gets each message in place of [Server.Next]. It may be
	// called concurrently, and may use the server.
	OnSent func(Sent)
}

// A Server is the Bot API as one bot sees it.
type Server struct {
	// URL is the value for api_url.
	URL string

	t    testing.TB
	opts Options

	mu       sync.Mutex
	changed  chan struct{} // closed and replaced at each change
	closed   bool
	serial   int64 // the source of ids
	rooms    map[int64]*room
	messages *simplelru.LRU[messageKey, *message]
	files    *simplelru.LRU[string, []byte]
	presses  *simplelru.LRU[string, struct{}] // not yet answered
	sent     []Sent                           // not yet taken by Next
	recent   window                           // the times of sends to any chat
	menus    map[string][]Command             // by language code
	faults   map[string][]Fault
	calls    map[string]int
	queue
}

// New starts a server, which stops when the test ends.
func New(t testing.TB, opts Options) *Server {
	keep := cmp.Or(opts.Keep, math.MaxInt)
	s := &Server{
		t:        t,
		opts:     opts,
		changed:  make(chan struct{}),
		rooms:    map[int64]*room{},
		messages: newLRU[messageKey, *message](t, keep),
		files:    newLRU[string, []byte](t, keep),
		presses:  newLRU[string, struct{}](t, keep),
		menus:    map[string][]Command{},
		faults:   map[string][]Fault{},
		calls:    map[string]int{},
		queue:    queue{nextID: 500_000_000},
	}
	web := httptest.NewServer(http.HandlerFunc(s.serve))
	s.URL = web.URL
	t.Cleanup(func() {
		s.change(func() { s.closed = true })
		web.Close()
	})
	return s
}

func newLRU[K comparable, V any](t testing.TB, size int) *simplelru.LRU[K, V] {
	lru, err := simplelru.NewLRU[K, V](size, nil)
	if err != nil {
		t.Fatalf("faketelegram: Options.Keep: %v", err)
	}
	return lru
}

// change runs f under the lock, and wakes whatever waits.
func (s *Server) change(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
	s.wake()
}

func (s *Server) wake() {
	close(s.changed)
	s.changed = make(chan struct{})
}

// wait reports whether ready came true before stop or the server closed. It is
// called with the lock held, and releases it meanwhile.
func (s *Server) wait(stop <-chan struct{}, limit time.Duration, ready func() bool) bool {
	timeout := time.After(limit)
	for expired := false; !ready(); {
		if expired || s.closed {
			return false
		}
		changed := s.changed
		s.mu.Unlock()
		select {
		case <-changed:
		case <-stop:
			expired = true
		case <-timeout:
			expired = true
		}
		s.mu.Lock()
	}
	return true
}

// await fails the test unless ready, which runs under the lock, comes true.
func (s *Server) await(what string, ready func() bool) {
	s.t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.wait(nil, patience, ready) {
		s.t.Fatalf("faketelegram: waited %v for %s", patience, what)
	}
}

// Calls counts the calls of a method so far, failed ones included.
func (s *Server) Calls(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[method]
}

// AwaitCalls waits until a method has been called n times in all.
func (s *Server) AwaitCalls(method string, n int) {
	s.t.Helper()
	s.await(fmt.Sprintf("%d calls of %s", n, method), func() bool { return s.calls[method] >= n })
}

// A call is one request, with its form decoded.
type call struct {
	url.Values
	method  string
	uploads map[string]upload
	stop    <-chan struct{} // closed if the caller hangs up
	sent    *Sent           // what it posted, if anything
}

type upload struct {
	name string
	data []byte
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	path, isFile := strings.CutPrefix(r.URL.Path, "/file")
	token, rest, _ := strings.Cut(strings.TrimPrefix(path, "/bot"), "/")
	c := &call{method: rest, stop: r.Context().Done()}
	if isFile {
		c.method = Download
	} else if err := c.parse(r); err != nil {
		panic(http.ErrAbortHandler) // the bot was killed, or gave up, mid-upload
	}

	var fault *Fault
	s.change(func() {
		s.calls[c.method]++
		fault = s.takeFault(c.method)
	})
	if token != Token {
		fault = new(Unauthorized())
	}
	var result any
	if fault == nil || fault.Performed {
		var refusal *Fault
		if isFile {
			result, refusal = s.download(rest)
		} else {
			result, refusal = s.perform(c)
		}
		fault = cmp.Or(fault, refusal)
	}
	if c.sent != nil && s.opts.OnSent != nil {
		s.opts.OnSent(*c.sent)
	}

	if fault != nil {
		s.inflict(w, r, *fault)
	} else if data, ok := result.([]byte); ok {
		_, _ = w.Write(data)
	} else {
		respond(w, http.StatusOK, response{OK: true, Result: result})
	}
}

func (c *call) parse(r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return err
	}
	c.Values, c.uploads = r.Form, map[string]upload{}
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		return nil
	}
	parts, err := r.MultipartReader()
	if err != nil {
		return err
	}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			// Only at the body's end does the server notice a caller hanging up.
			_, err = io.Copy(io.Discard, r.Body)
			return err
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FileName() != "" {
			c.uploads[part.FormName()] = upload{part.FileName(), data}
		} else {
			c.Set(part.FormName(), string(data))
		}
	}
}

func (s *Server) perform(c *call) (result any, refusal *Fault) {
	s.change(func() {
		result, refusal = s.dispatch(c)
		if refusal != nil && refusal.violation {
			s.t.Errorf("faketelegram: the bot broke a rule in %s: %s", c.method, refusal.Description)
		}
	})
	return result, refusal
}

func (s *Server) dispatch(c *call) (any, *Fault) {
	switch c.method {
	case "getMe":
		return user{ID: BotID, IsBot: true, FirstName: "Sudoku", Username: BotName, SeesAll: s.opts.SeesAll}, nil
	case "getUpdates":
		return s.getUpdates(c)
	case "deleteWebhook":
		return s.deleteWebhook(c)
	case "setMyCommands":
		return s.setMyCommands(c)
	case "answerCallbackQuery":
		return s.answerCallbackQuery(c)
	case "getFile":
		return s.getFile(c)
	}
	method, ok := map[string]func(*call, *room) (any, *Fault){
		"sendMessage":           s.send,
		"sendPhoto":             s.send,
		"sendDocument":          s.send,
		"deleteMessage":         s.deleteMessage,
		"unpinChatMessage":      s.unpinChatMessage,
		"pinChatMessage":        s.pinChatMessage,
		"getChatMember":         s.getChatMember,
		"getChatAdministrators": s.getChatAdministrators,
	}[c.method]
	if !ok {
		return nil, &Fault{Code: http.StatusNotFound, Description: "Not Found", violation: true}
	}
	room, refusal := s.room(c)
	if refusal != nil {
		return nil, refusal
	}
	return method(c, room)
}

func respond(w http.ResponseWriter, status int, r response) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(r) // the bot may have hung up
}

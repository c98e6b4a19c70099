package discord

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// closeTimeout bounds the wait for the library to close, in which it sleeps 1 s.
const closeTimeout = 1300 * time.Millisecond

// A client is the library's side of a gateway session: it identifies or
// resumes, sends heartbeats and dispatches events. It talks to a [relay] through
// a pipe, and never touches the network.
type client struct {
	*discordgo.Session
	closed chan struct{}
}

func newClient(token string, intents discordgo.Intent, shard, shards int, handle func(name string, data json.RawMessage)) *client {
	c := &client{Session: newSession(token, pipeAddress{}), closed: make(chan struct{}, 1)}
	c.Identify.Intents = intents
	c.ShardID, c.ShardCount = shard, shards
	c.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		handle(strings.TrimPrefix(e.Type, undecoded), e.RawData)
	})
	c.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case c.closed <- struct{}{}:
		default:
		}
	})
	return c
}

// open connects the library to a new pipe and returns the other end. Once that
// is closed, wait returns when the library is ready to be opened again.
func (c *client) open() (conn *websocket.Conn, wait func(), err error) {
	near, far := net.Pipe()
	c.Dialer = &websocket.Dialer{NetDial: func(_, _ string) (net.Conn, error) { return far, nil }}
	select {
	case <-c.closed: // the library may report one loss twice
	default:
	}
	failed := make(chan struct{})
	go func() {
		if c.Open() != nil {
			far.Close()
			close(failed)
		}
	}()
	if conn, err = accept(near); err != nil {
		near.Close()
		return nil, nil, fmt.Errorf("starting the library: %w", err)
	}
	return conn, func() {
		select {
		case <-failed:
		case <-c.closed:
		case <-time.After(closeTimeout):
		}
	}, nil
}

// pipeAddress answers the library's one REST call, for the gateway's address.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://pipe"}`))}, nil
}

// accept plays the server's part in a WebSocket handshake on conn.
func accept(conn net.Conn) (*websocket.Conn, error) {
	w := hijacked{conn, bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))}
	req, err := http.ReadRequest(w.Reader)
	if err != nil {
		return nil, err
	}
	return new(websocket.Upgrader).Upgrade(w, req, nil)
}

// hijacked is as much of an HTTP server as an upgrade needs.
type hijacked struct {
	conn net.Conn
	*bufio.ReadWriter
}

func (h hijacked) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.conn, h.ReadWriter, nil }
func (hijacked) Header() http.Header                            { return http.Header{} }
func (hijacked) WriteHeader(int)                                {}

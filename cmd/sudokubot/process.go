package main

import (
	"context"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/term"

	"sudokubot/cmd/sudokubot/internal/config"
)

// untilSignal returns a context that ends at SIGINT or SIGTERM. A second signal
// ends the process at once. The default action would not do for that: the first
// process of a container has none.
func untilSignal(ctx context.Context) (_ context.Context, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		for range signals {
			if ctx.Err() != nil {
				os.Exit(exitFailure)
			}
			cancel()
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(signals)
		cancel()
	}
}

// trimMemory hands unused memory back to the system twice a minute, until stop
// is called. An idle process would otherwise keep that of its busiest moment for
// many minutes.
func trimMemory() (stop func()) {
	done := make(chan struct{})
	var trimming sync.WaitGroup
	trimming.Go(func() {
		for {
			select {
			case <-time.After(30 * time.Second):
				debug.FreeOSMemory()
			case <-done:
				return
			}
		}
	})
	return func() {
		close(done)
		trimming.Wait()
	}
}

// newLog returns the log that c asks for. Nothing is meant to log a token; if
// a library does, it goes no further than here.
func newLog(w io.Writer, c config.Config) *slog.Logger {
	w = redactingWriter{w, c.Redactor()}
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogJSON {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

// A redactingWriter relies on slog's writing each record in one piece.
type redactingWriter struct {
	to      io.Writer
	secrets *strings.Replacer
}

func (w redactingWriter) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.to, w.secrets.Replace(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// language returns the user's language as a BCP 47 tag: "de_DE.UTF-8" is "de-DE".
func language() string {
	for _, variable := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if name := os.Getenv(variable); name != "" {
			name, _, _ = strings.Cut(name, ".")
			name, _, _ = strings.Cut(name, "@")
			return strings.ReplaceAll(name, "_", "-")
		}
	}
	return ""
}

package main

import (
	"io"
	"log/slog"
	"strings"

	"sudokubot/cmd/sudokubot/internal/config"
)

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

package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// parse returns the root of each document that is not empty.
func parse(data []byte) (roots []*yaml.Node, err error) {
	documents := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var document yaml.Node
		if err := documents.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		if root := document.Content[0]; !isNull(root) {
			roots = append(roots, root)
		}
	}
}

// locate words a syntax error. The library names the line where the enclosing
// block starts, or none, so this finds the first line that brings the error on.
func locate(err error, data []byte) error {
	lines := slices.Collect(bytes.Lines(data))
	at := sort.Search(len(lines)-1, func(i int) bool {
		_, soFar := parse(slices.Concat(lines[:i+1]...))
		return soFar != nil && problem(soFar) == problem(err)
	})
	// After a colon, a no-break space upsets only a later line.
	if i := slices.IndexFunc(lines[:at], func(line []byte) bool { return bytes.Contains(line, []byte(":\u00a0")) }); i >= 0 {
		at = i
	}
	cause := problem(err)
	switch line := string(lines[at]); {
	case strings.Contains(cause, "anchor '"): // the one kind that quotes the file
		cause = "a value starts with *; put it in quotes"
	case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		cause = "it is indented with a tab; use spaces"
	case !utf8.ValidString(line):
		cause = "it is not UTF-8; save the file as UTF-8"
	case lookalike(line) != "":
		cause = lookalike(line)
	case strings.Contains(line, `"`) && strings.Contains(line, `\`):
		cause = "a backslash in double quotes starts an escape; use single quotes"
	case strings.HasPrefix(line, "```"):
		cause = "it is a Markdown code fence; remove it"
	}
	return fmt.Errorf("line %d: not valid YAML: %s", at+1, cause)
}

// lookalike names a character in text that passes for a space or a colon, or is empty.
func lookalike(text string) string {
	switch {
	case strings.Contains(text, "\u00a0"):
		return "it holds a no-break space; type an ordinary one"
	case strings.Contains(text, "\u3000"):
		return "it holds a full-width space; type an ordinary one"
	case strings.Contains(text, "："):
		return "it holds a full-width colon; type an ordinary one and a space"
	}
	return ""
}

// problem returns the library's message without its prefix and line.
func problem(err error) string {
	text := strings.TrimPrefix(err.Error(), "yaml: ")
	if strings.HasPrefix(text, "line ") {
		_, text, _ = strings.Cut(text, ": ")
	}
	return text
}

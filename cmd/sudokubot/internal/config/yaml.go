package config

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A key is one name in the file: a section of further keys, or a setting.
type key struct {
	name  string
	keys  []key
	parse parser
	list  bool   // parse takes each of any number of values
	fault *error // if set, a wrong value is noted here and is not an error
}

func (c *Config) keys() []key {
	return []key{
		{name: "discord", keys: c.Discord.keys()},
		{name: "telegram", keys: c.Telegram.keys()},
		{name: "database", parse: fileName(&c.Database)},
		{name: "solver", keys: []key{
			{name: "time_limit", parse: duration(&c.TimeLimit)},
		}},
		{name: "limits", keys: []key{
			{name: "pacing", parse: boolean(&c.Pacing)},
			{name: "requests_per_minute", parse: natural(&c.PerMinute)},
		}},
		{name: "allow", keys: []key{
			{name: "discord", parse: id(&c.Discord.Allow), list: true},
			{name: "telegram", parse: id(&c.Telegram.Allow), list: true},
		}},
		{name: "http", keys: []key{
			{name: "listen", parse: address(&c.Listen)},
		}},
		{name: "log", keys: []key{
			{name: "format", parse: oneOf(&c.LogJSON, "text or json", map[string]bool{"text": false, "json": true})},
			{name: "level", parse: oneOf(&c.LogLevel, "debug, info, warn or error", map[string]slog.Level{
				"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError,
			})},
		}},
	}
}

func (s *Service) keys() []key {
	return []key{
		{name: "token", parse: text(&s.Token)},
		{name: "api_url", parse: webAddress(&s.APIURL), fault: &s.Fault},
	}
}

// toUTF8 drops a byte order mark and decodes UTF-16, as Windows saves files.
func toUTF8(data []byte) []byte {
	decoded, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), data)
	if err != nil {
		return data
	}
	return decoded
}

// decode applies the file's settings. It walks the nodes itself, because the
// library's own errors about keys and values quote them.
func (c *Config) decode(file string, data []byte) error {
	data = toUTF8(data)
	roots, err := parse(data)
	switch d := (decoder{file}); {
	case err != nil:
		return fmt.Errorf("%s: %w", file, locate(err, data))
	case len(roots) == 0:
		return nil
	case len(roots) > 1:
		return d.errorf(roots[1], "a second document starts here; remove the --- before it")
	default:
		return d.section(roots[0], "", c.keys())
	}
}

type decoder struct {
	file string
}

func (d decoder) errorf(at *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("%s: line %d: %w", d.file, at.Line, fmt.Errorf(format, args...))
}

// section reads a mapping. The prefix is empty, or its name and a dot.
func (d decoder) section(n *yaml.Node, prefix string, keys []key) error {
	if cause := lookalike(n.Value); cause != "" {
		return d.errorf(n, "%s", cause)
	} else if n.Kind != yaml.MappingNode {
		return d.errorf(n, `expected "key: value" lines, with a space after the colon; %s`, known(prefix, keys))
	}
	firstAt := make(map[string]int)
	for pair := range slices.Chunk(n.Content, 2) {
		name, value := pair[0], resolve(pair[1])
		i := slices.IndexFunc(keys, func(k key) bool { return k.name == name.Value })
		switch {
		case i < 0 && lookalike(name.Value) != "":
			return d.errorf(name, "%s", lookalike(name.Value))
		case i < 0 && sectionsOf(name.Value, keys) != "":
			return d.errorf(name, "unknown key %s; indent it under %s", name.Value, sectionsOf(name.Value, keys))
		case i < 0 && isWord(name.Value):
			return d.errorf(name, "unknown key %s%s; %s", prefix, name.Value, known(prefix, keys))
		case i < 0:
			return d.errorf(name, "unknown key (not shown, in case it is a token); %s", known(prefix, keys))
		case firstAt[name.Value] != 0:
			return d.errorf(name, "%s%s is already set on line %d", prefix, name.Value, firstAt[name.Value])
		}
		firstAt[name.Value] = name.Line
		if isNull(value) {
			continue
		}
		err := d.value(value, prefix+name.Value, keys[i])
		if keys[i].fault != nil {
			*keys[i].fault = err
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (d decoder) value(n *yaml.Node, path string, k key) error {
	if k.keys != nil {
		return d.section(n, path+".", k.keys)
	}
	values := []*yaml.Node{n}
	if k.list && n.Kind == yaml.SequenceNode {
		values = n.Content
	}
	for _, v := range values {
		if v = resolve(v); v.Kind != yaml.ScalarNode {
			return d.errorf(v, "%s must be a plain value, not a list or further keys", path)
		}
		if err := k.parse(strings.TrimSpace(v.Value)); err != nil {
			return d.errorf(v, "%s %w", path, err)
		}
	}
	return nil
}

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

// known lists the keys of a section.
func known(prefix string, keys []key) string {
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.name
	}
	if prefix == "" {
		return "the top level takes " + strings.Join(names, ", ")
	}
	return strings.TrimSuffix(prefix, ".") + " takes " + strings.Join(names, ", ")
}

// sectionsOf names the sections among keys that take a key of that name.
func sectionsOf(name string, keys []key) string {
	var sections []string
	for _, k := range keys {
		if slices.ContainsFunc(k.keys, func(inner key) bool { return inner.name == name }) {
			sections = append(sections, k.name)
		}
	}
	return strings.Join(sections, " or ")
}

// isWord reports whether s is too short and too plain to be a token.
func isWord(s string) bool {
	return s != "" && len(s) <= 24 && !strings.ContainsFunc(s, func(r rune) bool {
		return !unicode.IsLetter(r) && !strings.ContainsRune("_-. ", r)
	})
}

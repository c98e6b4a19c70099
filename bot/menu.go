package bot

import (
	"cmp"
	"strings"

	"sudokubot/bot/internal/locale"
)

// An option is an [Option] before it is worded.
type option struct {
	name     string
	topic    string // its description is option-TOPIC; by default the topic is its name
	kind     OptionKind
	required bool
	grid     bool
	choices  choices
}

// choices lists an option's values, with their labels in one language.
type choices func(locale.Printer) []Choice

// labelled returns choices whose labels are in the catalogue, after the prefix.
func labelled(prefix string, values ...string) choices {
	return func(p locale.Printer) []Choice {
		all := make([]Choice, len(values))
		for i, v := range values {
			all[i] = Choice{Value: v, Label: p.Text(prefix + v)}
		}
		return all
	}
}

// pick reads a typed choice: its value, or its label in any language.
func (cs choices) pick(text string) (value string, ok bool) {
	for _, p := range locale.All() {
		for _, c := range cs(p) {
			if strings.EqualFold(text, c.Value) || strings.EqualFold(text, c.Label) {
				return c.Value, true
			}
		}
	}
	return "", false
}

// list words the choices as in "on or off".
func (cs choices) list(p locale.Printer) string {
	var labels []string
	for _, c := range cs(p) {
		labels = append(labels, c.Label)
	}
	return p.Or(labels)
}

// describe turns a table into what platforms see.
func describe(p locale.Printer, parent string, table []entry) []Command {
	var commands []Command
	for _, e := range table {
		if e.unlisted {
			continue
		}
		c := Command{
			Name:        e.name,
			Description: p.Text("command-" + parent + e.name),
			Subcommands: describe(p, e.name+"-", e.subcommands),
		}
		if e.menu {
			c.Menu = p.Text("menu-" + e.name)
		}
		for _, o := range e.options {
			c.Options = append(c.Options, o.describe(p))
		}
		commands = append(commands, c)
	}
	return commands
}

func (o option) describe(p locale.Printer) Option {
	worded := Option{
		Name: o.name, Description: p.Text("option-" + cmp.Or(o.topic, o.name)),
		Kind: o.kind, Required: o.required, Grid: o.grid,
	}
	if o.choices != nil {
		worded.Choices = o.choices(p)
	}
	return worded
}

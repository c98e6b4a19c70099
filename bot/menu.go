package bot

import (
	"sudokubot/bot/internal/locale"
)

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
			o.Description = p.Text("option-" + o.Name)
			c.Options = append(c.Options, o)
		}
		commands = append(commands, c)
	}
	return commands
}

func choices(values ...string) []Choice {
	all := make([]Choice, len(values))
	for i, v := range values {
		all[i] = Choice{Value: v, Label: v}
	}
	return all
}

package bot

import (
	"context"
	"strings"

	"sudokubot/bot/internal/locale"
)

// example is a puzzle to try: Arto Inkala's of 2010.
const example = "005300000800000020070010500400005300010070006003200080060500009004000030000009700"

// help shows the bot's handle in the example alone, since it would wrap each line
// of the list on a phone. Apps add it to a command that is tapped.
func (c *call) help(context.Context) error {
	var r Reply
	r.lines(c.say.Text("help-intro"))
	r.line(code(c.exampleCall(pasteName)))
	r.line()
	for _, command := range describe(c.say.Printer, "", c.bot.commands) {
		if command.Name != "help" {
			r.lines(c.say.Fill("help-line", locale.Fill{"Command": "/" + command.Name, "Does": command.Description}))
		}
	}
	r.line()
	r.lines(c.say.Text("help-how"))
	return c.reply(r)
}

// exampleCall returns text that gets the example answered when it is pasted.
func (c *call) exampleCall(command string) string {
	if command == pasteName && c.req.Chat.Kind == Private {
		return example
	} else if command == pasteName {
		command = "solve" // a group may hide bare pastes from the bot
	}
	name, subcommand := splitWord(command)
	call := strings.TrimSpace(c.command(name)+" "+subcommand) + " "
	if c.req.Interactive {
		call += puzzleOption + ":" // where commands come from a menu, their arguments go by name
	}
	return call + example
}

// withExample refuses with a lead that ends by introducing an example.
func (c *call) withExample(lead string) error {
	r := Reply{Private: true}
	r.lines(lead)
	r.line(code(c.exampleCall(c.entry.name)))
	return c.reply(r)
}

// point answers chatter that was addressed to the bot.
func (c *call) point() error {
	return c.tell(c.say.Fill("pointer", locale.Fill{"Help": c.command("help")}))
}

func (c *call) unknownCommand(context.Context) error {
	return c.tell(c.say.Fill("unknown-command", locale.Fill{"Help": c.command("help")}))
}

func (c *call) explainDeafness(context.Context) error {
	return c.tell(c.say.Fill("privacy-mode", locale.Fill{"Solve": c.command("solve")}))
}

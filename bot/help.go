package bot

import (
	"context"

	"sudokubot/bot/internal/locale"
)

// help shows the bot's handle in the example alone, since it would wrap each line
// of the list on a phone. Apps add it to a command that is tapped.
func (c *call) help(context.Context) error {
	var r Reply
	r.lines(c.say.Text("help-intro"))
	r.line(code(c.puzzleExample(pasteName)))
	r.line()
	for _, command := range describe(c.say.Printer, "", c.bot.commands) {
		if command.Name != "help" {
			r.lines(c.say.Fill("help-line", locale.Fill{"Command": "/" + command.Name, "Does": command.Description}))
		}
	}
	r.line()
	if c.req.Interactive {
		r.lines(c.say.Text("help-how-menu"))
	} else {
		r.lines(c.say.Text("help-how"))
	}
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

package bot

import (
	"context"
	"slices"
)

// allows reports whether [Options.Allow] lets the bot serve a request.
func (in *Inbox) allows(req Request) bool {
	listed := in.bot.options.Allow[in.name]
	return len(listed) == 0 ||
		slices.Contains(listed, string(req.Chat.ID)) ||
		req.Chat.Server != "" && slices.Contains(listed, string(req.Chat.Server)) ||
		req.Chat.Kind == Private && slices.Contains(listed, string(req.From.ID))
}

// turnAway deals with a request from a chat that is not allowed. It gets
// silence, unless the platform would show that as a failure.
func (c *call) turnAway() {
	c.entry = nil
	if c.req.Interactive {
		c.entry = &entry{name: "not allowed", run: func(c *call, _ context.Context) error {
			return c.refuse(c.say.p.Text("not-allowed"))
		}}
	}
}

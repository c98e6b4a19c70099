package bot

import (
	"context"
	"slices"

	"sudokubot/bot/internal/attempt"
)

// allows reports whether [Options.Allow] lets the bot serve a chat.
func (in *Inbox) allows(c Chat) bool {
	listed := in.bot.options.Allow[in.name]
	return len(listed) == 0 || slices.Contains(listed, string(c.ID)) || c.Server != "" && slices.Contains(listed, string(c.Server))
}

// turnAway deals with a request from a chat that is not allowed. The players of
// an allowed chat may still answer its daily in private. All else gets silence,
// unless the platform would show that as a failure.
func (c *call) turnAway() {
	switch private := c.req.Chat.Kind == Private; {
	case private && c.entry.guests:
	case private && c.entry.name == pasteName && attempt.Digits(c.args)+len(c.req.Content.Files) > 0:
		c.unprompted = true
		c.entry = &entry{name: pasteName, reads: true, run: func(c *call, ctx context.Context) error {
			_, err := c.followLink(ctx)
			return err
		}}
	case c.req.Interactive:
		c.entry = &entry{name: "not allowed", run: func(c *call, _ context.Context) error {
			return c.tell(c.say.Text("not-allowed"))
		}}
	default:
		c.entry = nil
	}
}

package bot

import (
	"context"
	"errors"
	"strings"

	"sudokubot/bot/internal/daily"
	"sudokubot/bot/internal/locale"
	"sudokubot/bot/internal/store"
)

func (in *Inbox) place(c Chat) daily.Place {
	return daily.Place{Platform: in.name, Chat: string(c.ID), Topic: string(c.Topic), Server: string(c.Server)}
}

// chatAt returns a stored place as a chat. Its kind is not stored; a group's
// rules are the strictest.
func chatAt(p daily.Place) Chat {
	return Chat{ID: ChatID(p.Chat), Topic: TopicID(p.Topic), Server: ServerID(p.Server), Kind: Group}
}

func (c *call) place() daily.Place { return c.in.place(c.req.Chat) }

// requireAdmin returns a [refusal] unless the sender may manage the place right
// now. What the event says of their role counts only for its own chat.
func (c *call) requireAdmin(ctx context.Context, of daily.Place) error {
	chat, from := chatAt(of), c.req.From
	var admin bool
	switch here := of.Platform == c.in.name && chat.ID == c.req.Chat.ID; {
	case here && (c.req.Chat.Kind == Private || from.Role == Admin):
		admin = true
	case here && from.Role == Member, from.ID == "", of.Platform != c.in.name:
	default:
		err := briefly(ctx, func(ctx context.Context) (err error) {
			admin, err = c.in.platform.IsAdmin(ctx, chat, from.ID)
			return err
		})
		if err != nil {
			c.in.log.Warn("admin not checked", "chat", chat.ID, "error", err)
			return refusal(c.say.p.Text("admin-unknown"))
		}
	}
	if !admin {
		return refusal(c.say.p.Text("admins-only"))
	}
	return nil
}

// forAdmins lets only the chat's admins reach h.
func forAdmins(h handler) handler {
	return func(c *call, ctx context.Context) error {
		if err := c.requireAdmin(ctx, c.place()); err != nil {
			return err
		}
		return h(c, ctx)
	}
}

// A setting is one of a chat's switches.
type setting struct {
	name  string
	field func(*store.Settings) *bool
}

func settings() []setting {
	return []setting{
		{"auto", func(s *store.Settings) *bool { return &s.Auto }},
		{"pin", func(s *store.Settings) *bool { return &s.Pin }},
	}
}

func (s setting) describe(c *call, of store.Settings) string {
	state := "-off"
	if *s.field(&of) {
		state = "-on"
	}
	return c.say.p.Fill("setting-"+s.name+state, locale.Fill{"Solve": c.command("solve")})
}

func (c *call) showSettings(ctx context.Context) error {
	current, err := c.bot.store.Settings(ctx, c.in.name, string(c.req.Chat.ID))
	if err != nil {
		return err
	}
	var lines []string
	for _, s := range settings() {
		lines = append(lines, s.describe(c, current))
	}
	return c.refuse(append(lines, c.say.p.Fill("settings-usage", locale.Fill{"Settings": c.command("settings")}))...)
}

// change handles "/settings NAME on|off".
func (s setting) change(c *call, ctx context.Context) error { //nolint:revive // a handler takes the call first
	on := strings.EqualFold(c.args, "on")
	if !on && !strings.EqualFold(c.args, "off") {
		return c.showSettings(ctx)
	}
	if err := c.requireAdmin(ctx, c.place()); err != nil {
		return err
	}
	var changed store.Settings
	err := c.bot.store.ChangeSettings(ctx, c.in.name, string(c.req.Chat.ID), func(stored *store.Settings) {
		*s.field(stored) = on
		changed = *stored
	})
	if err != nil {
		return err
	}
	return c.reply(textReply(s.describe(c, changed)))
}

// wantsPastes reports whether the chat has bare pastes answered. Solving goes
// on without the database.
func (c *call) wantsPastes(ctx context.Context) bool {
	current, err := c.bot.store.Settings(ctx, c.in.name, string(c.req.Chat.ID))
	if err != nil && !errors.Is(err, context.Canceled) {
		c.in.log.Warn("settings not read", "error", err)
	}
	return err != nil || current.Auto
}

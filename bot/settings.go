package bot

import (
	"context"
	"errors"
	"strings"

	"sudokubot/bot/internal/locale"
	"sudokubot/bot/internal/store"
)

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
	return c.say.Fill("setting-"+s.name+state, locale.Fill{"Solve": c.command("solve")})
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
	return c.tell(append(lines, c.say.Fill("settings-usage", locale.Fill{"Settings": c.command("settings")}))...)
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

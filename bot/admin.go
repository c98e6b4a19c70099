package bot

import (
	"context"

	"sudokubot/bot/internal/daily"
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
			return refusal(c.say.Text("admin-unknown"))
		}
	}
	if !admin {
		return refusal(c.say.Text("admins-only"))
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

package telegram

import (
	"context"
	"errors"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"sudokubot/bot"
)

// Telegram's limits, in UTF-16 units once the markup is parsed.
const (
	maxText    = 4096
	maxCaption = 1024
)

// Post sends r unprompted.
func (p *Platform) Post(ctx context.Context, to bot.Chat, r bot.Reply) (bot.MessageID, error) {
	return p.send(ctx, to, "", r)
}

// send sends r, as a reply unless replyTo is empty.
func (p *Platform) send(ctx context.Context, to bot.Chat, replyTo bot.MessageID, r bot.Reply) (bot.MessageID, error) {
	params := tgbotapi.Params{"chat_id": string(to.ID), "parse_mode": "HTML"}
	params.AddNonEmpty("message_thread_id", string(to.Topic))
	params.AddNonEmpty("reply_to_message_id", string(replyTo))
	params.AddBool("allow_sending_without_reply", replyTo != "")
	if err := p.addButtons(ctx, params, to, r.Buttons); err != nil {
		return "", err
	}

	var method string
	var files []tgbotapi.RequestFile
	switch {
	case r.Picture != nil:
		method, files = "sendPhoto", upload("photo", "sudoku.png", r.Picture.PNG)
		params.AddNonEmpty("caption", markUp(r.Text, maxCaption))
		params.AddBool("has_spoiler", r.Picture.Spoiler)
	case r.File != nil:
		// Telegram shows no preview of a text file, so there is nothing to hide.
		method, files = "sendDocument", upload("document", r.File.Name, r.File.Data)
		params.AddNonEmpty("caption", markUp(r.Text, maxCaption))
	default:
		method = "sendMessage"
		params["text"] = markUp(r.Text, maxText)
		params.AddBool("disable_web_page_preview", true)
	}
	var sent struct {
		ID int64 `json:"message_id"`
	}
	err := p.api.call(ctx, method, params, &sent, files...)
	if errors.Is(err, errResult) {
		return "", nil // it has gone out, and another attempt would double it
	}
	if err != nil {
		return "", err
	}
	return messageID(sent.ID), nil
}

func upload(field, name string, data []byte) []tgbotapi.RequestFile {
	return []tgbotapi.RequestFile{{Name: field, Data: tgbotapi.FileBytes{Name: name, Bytes: data}}}
}

// An origin is the way back to the sender of a message or a press.
type origin struct {
	p       *Platform
	chat    bot.Chat
	replyTo bot.MessageID // empty if there is nothing to reply to
	message bot.MessageID // the sender's own; empty for a press
}

// Acknowledge has nothing to do, since no request is interactive.
func (o *origin) Acknowledge(context.Context, bool) error { return nil }

func (o *origin) Reply(ctx context.Context, r bot.Reply) error {
	_, err := o.p.send(ctx, o.chat, o.replyTo, r)
	return o.follow(err)
}

func (o *origin) Delete(ctx context.Context) error {
	if o.message == "" {
		return bot.ErrRejected
	}
	err := o.p.api.call(ctx, "deleteMessage", tgbotapi.Params{"chat_id": string(o.chat.ID), "message_id": string(o.message)}, nil)
	if refusalSays(err, "message to delete not found") {
		return nil
	}
	return o.follow(err)
}

// follow returns err, and moves with the chat if err says that it has moved.
func (o *origin) follow(err error) error {
	if moved, ok := errors.AsType[*bot.MovedError](err); ok {
		// In the supergroup, the old ids name other messages.
		o.chat.ID, o.replyTo, o.message = moved.To, "", ""
	}
	return err
}

package telegram

import (
	"context"
	"slices"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
	"golang.org/x/text/width"

	"sudokubot/bot"
)

// isAction reports whether a [bot.Button] could carry s.
func isAction(s string) bool {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"
	return s != "" && len(s) <= 64 && strings.Trim(s, alphabet) == ""
}

func (p *Platform) addButtons(ctx context.Context, params tgbotapi.Params, to bot.Chat, buttons []bot.Button) error {
	if len(buttons) == 0 {
		return nil
	}
	// A post can be due before Run has learnt the name that links need.
	me := p.self.Load()
	if me == nil {
		var err error
		if me, err = p.identify(ctx); err != nil {
			return err
		}
	}
	keys := make([]button, len(buttons))
	for i, b := range buttons {
		keys[i].Text = b.Label
		switch {
		case b.URL != "":
			keys[i].URL = b.URL
		case b.Aside || to.Kind == bot.Channel: // there, a reply would go to every subscriber
			keys[i].URL = me.deepLink() + b.Action
		default:
			keys[i].Data = b.Action
		}
	}
	return params.AddInterface("reply_markup", keyboard{Rows: rows(keys)})
}

// rows lays buttons out in order, as evenly as it can without a phone cutting
// a label short. The buttons of a row share its width equally.
func rows(keys []button) [][]button {
	const rowWidth, maxPerRow = 32, 3 // in Latin letters, and in buttons
	widest := 1
	for _, k := range keys {
		widest = max(widest, columns(k.Text))
	}
	perRow := min(max(rowWidth/widest, 1), maxPerRow)
	if len(keys) == 4 {
		perRow = min(perRow, 2)
	}
	return slices.Collect(slices.Chunk(keys, perRow))
}

// columns returns how many Latin letters take as much room as label.
func columns(label string) int {
	n := 0
	for _, r := range label {
		n++
		if k := width.LookupRune(r).Kind(); k == width.EastAsianWide || k == width.EastAsianFullwidth {
			n++
		}
	}
	return n
}

package terminal_test

import (
	"context"
	"log"
	"os"
	"strings"

	"sudokubot/bot"
	"sudokubot/bot/terminal"
)

func Example() {
	ctx := context.Background()
	b, err := bot.Open(ctx, bot.Options{})
	if err != nil {
		log.Print(err)
		return
	}
	defer b.Close()

	messages := strings.NewReader("/check 145327698839654127672918543496185372218473956753296481367542819984761235521839764")
	if err := b.Run(ctx, terminal.New(terminal.Config{In: messages, Out: os.Stdout})); err != nil {
		log.Print(err)
	}
	// Output: Finished and right
}

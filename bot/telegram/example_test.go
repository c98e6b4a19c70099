package telegram_test

import (
	"fmt"

	"sudokubot/bot/telegram"
)

func Example() {
	// Pass the platform to bot.Bot.Run, which connects it.
	platform, err := telegram.New(telegram.Config{Token: "123456:from-BotFather"})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(platform.Traits().Name)
	// Output: telegram
}

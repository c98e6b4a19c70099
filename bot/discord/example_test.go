package discord_test

import (
	"fmt"
	"log"

	"sudokubot/bot/discord"
)

// A platform is ready to be passed to [sudokubot/bot.Bot.Run], which connects it.
func ExampleNew() {
	platform, err := discord.New(discord.Config{Token: "the.bots.token"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(platform.Traits().Name)
	// Output: discord
}

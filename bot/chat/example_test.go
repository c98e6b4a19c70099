package chat_test

import (
	"fmt"

	"sudokubot/bot/chat"
)

// An adapter turns each span into its service's markup. A real one also escapes the text.
func ExampleReply() {
	r := chat.Reply{Text: []chat.Span{
		{Text: "Hint", Style: chat.Bold},
		{Text: " · "},
		{Text: "Look at box 2.", Style: chat.Hidden},
	}}
	marks := map[chat.Style]string{chat.Bold: "**", chat.Hidden: "||"}
	for _, s := range r.Text {
		fmt.Print(marks[s.Style], s.Text, marks[s.Style])
	}
	fmt.Println()
	fmt.Println(r)
	// Output:
	// **Hint** · ||Look at box 2.||
	// Hint · Look at box 2.
}

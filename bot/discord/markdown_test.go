package discord

import (
	"strings"
	"testing"

	"sudokubot/bot"
)

func TestMarkdown(t *testing.T) {
	type spans = []bot.Span
	span := func(style bot.Style, text string) bot.Span { return bot.Span{Text: text, Style: style} }
	for _, tt := range []struct {
		name  string
		spans spans
		want  string // · stands for a zero-width space
	}{
		{"prose is left alone", spans{span(bot.Plain, "Daily #3: r1c1 - 5 > 4 (1.5 s).")}, "Daily #3: r1c1 - 5 > 4 (1.5 s)."},
		{"inline markup", spans{span(bot.Plain, "*a* _b_ ~~c~~ ||d|| `e` [f](g) <@1> \\")}, "\\*a\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\` \\[f](g) \\<@1> \\\\"},
		{"line markup", spans{span(bot.Plain, "> a\n## b\n-# c\n - d\n12. e")}, "\\> a\n\\## b\n\\-# c\n \\- d\n12\\. e"},
		{"a link keeps its underscores", spans{span(bot.Plain, "https://example.com/a_b_c _")}, `https://example.com/a_b_c \_`},
		{"space stays outside bold", spans{span(bot.Bold, " a*\n"), span(bot.Bold, " ")}, " **a\\***\n "},
		{"neighbours do not merge", spans{span(bot.Code, "a"), span(bot.Code, "b")}, "`a`·`b`"},
		{"code cannot be ended", spans{span(bot.Code, "a`*")}, "`aˋ*`"},
		{"a block has its own lines", spans{span(bot.Plain, "a"), span(bot.Block, "1\n2\n"), span(bot.Plain, "b")}, "a\n```\n1\n2\n```\nb"},
		{"a spoiler cannot be ended", spans{span(bot.Hidden, "a|"), span(bot.Plain, " "), span(bot.HiddenCode, "1||2")}, "||a\\|·|| ||`1|·|·2`||"},
		{"a name cannot ping", spans{span(bot.Untrusted, "@everyone <@1> <#2>")}, `@·everyone \<·@·1> \<·#2>`},
		{"a name cannot link", spans{span(bot.Untrusted, "[a](https://b.example/_) discord.gg/c")}, `\[a](https:·/·/b.example·/\_) discord.gg·/c`},
		{"a name cannot be a heading", spans{span(bot.Untrusted, "# a # b")}, `\# a # b`},
		{"empty spans leave nothing", spans{span(bot.Bold, ""), span(bot.Block, ""), span(bot.HiddenCode, "")}, ""},
	} {
		if got := strings.ReplaceAll(markdown(tt.spans), gap, "·"); got != tt.want {
			t.Errorf("%s: markdown() = %q; want %q", tt.name, got, tt.want)
		}
	}
}

func TestMarkdownIsCutToFitAndStaysClosed(t *testing.T) {
	for _, r := range []string{"_", "|", "😀"} {
		got := markdown([]bot.Span{{Text: "a"}, {Text: strings.Repeat(r, 1799), Style: bot.Hidden}})
		if n := length(got); n > maxContent || n < maxContent-5 || !strings.HasSuffix(got, "||…") {
			t.Errorf("1,799 of %q came to %d units, ending %q; want just under %d, ending ||…", r, n, got[len(got)-9:], maxContent)
		}
	}
}

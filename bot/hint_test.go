package bot_test

import (
	"regexp"
	"strings"
	"testing"

	"sudokubot/bot"
	"sudokubot/solver/logic"
)

func TestHintStages(t *testing.T) {
	w := start(t, bot.Options{})
	where := w.say(private, "ann", "/hint "+easy, "Look at")
	technique := w.one(w.press(private, "ann", button(t, where, "Which technique?")), "hidden single")
	if cell := regexp.MustCompile(`r\dc\d`); cell.MatchString(where.String()+technique.String()) || technique.Picture != nil {
		t.Errorf("the early stages %q and %q give the step away", where, technique)
	}
	// A button needs nothing from the bot that made it.
	w = start(t, bot.Options{})
	whole := w.one(w.press(private, "ann", button(t, technique, "Show the step")), "Hidden single:", " is ")
	if whole.Picture == nil {
		t.Error("the whole step is not drawn")
	}
	w.one(w.press(private, "ann", button(t, whole, "Next step")), "Look at")
}

func TestHintsLeadToTheSolution(t *testing.T) {
	const (
		puzzle   = "100000569492056108056109240009640801064010000218035604040500016905061402621000005"
		solution = "187423569492756138356189247539647821764218953218935674843592716975361482621874395"
	)
	w := start(t, bot.Options{})
	placed := regexp.MustCompile(`(?m)r(\d)c(\d) is (\d)\.$`)
	position, eliminations := puzzle, 0
	for r := w.say(private, "ann", "/hint "+puzzle); len(r.Buttons) > 0; {
		r = w.one(w.press(private, "ann", r.Buttons[len(r.Buttons)-1].Action))
		if r.Picture == nil {
			continue
		}
		m := placed.FindStringSubmatch(r.String())
		if m == nil {
			t.Fatalf("the step %q leads to no digit", r)
		}
		if strings.Contains(r.String(), "can't be") {
			eliminations++
		}
		position = with(position, int(m[1][0]-'1')*9+int(m[2][0]-'1'), m[3][0])
	}
	if position != solution || eliminations == 0 {
		t.Errorf("the hints gave %s with %d eliminations; want %s with some", position, eliminations, solution)
	}
}

func TestHintSpoilsNobodyElse(t *testing.T) {
	w := start(t, bot.Options{})
	action := button(t, w.say(group, "ann", "/hint "+easy), "Show the step")
	r := w.one(w.press(group, "ann", action))
	if shown := styled(r, bot.Bold) + styled(r, bot.Plain); !r.Picture.Spoiler || strings.TrimSpace(shown) != "Hint ·" {
		t.Errorf("a group sees %q, spoiler %t", shown, r.Picture.Spoiler)
	}
	o := w.serve(interactive(w.press(group, "ann", action)))
	if len(o.acknowledged) != 1 || !o.acknowledged[0] || !o.replies[0].Private {
		t.Errorf("acknowledged %v, private %t; want one private acknowledgement and reply", o.acknowledged, o.replies[0].Private)
	}
	for _, b := range w.say(channel, "", "/new").Buttons {
		if b.Action != "" && !b.Aside {
			t.Errorf("the button %q would answer in the channel", b.Label)
		}
	}
}

func TestHintFindsMistakesFirst(t *testing.T) {
	w := start(t, bot.Options{})
	wrong := with(easy, 2, '1')
	w.say(private, "ann", "/hint "+wrong, "can no longer be completed")
	w.one(replyingTo(w.message(private, "ann", "/hint "+wrong), easy), "r1c3 is wrong")
	w.say(private, "ann", "/hint "+many295, "more than one solution")
	w.say(private, "ann", "/hint "+easySolution, "finished")
}

func TestNew(t *testing.T) {
	w := start(t, bot.Options{})
	for level := logic.Easy; level <= logic.Extreme; level++ {
		r := w.say(group, "ann", "/new "+strings.ToUpper(level.String()), level.String())
		if got, err := logic.LevelOf(t.Context(), grid(t, styled(r, bot.Code))); got != level || err != nil {
			t.Errorf("/new %v gave a puzzle of level %v, %v", level, got, err)
		}
		w.one(w.press(group, "bob", button(t, r, "Hint")), "Look at")
		if !w.one(w.press(group, "bob", button(t, r, "Solution")), "1 solution").Picture.Spoiler {
			t.Error("the revealed solution is no spoiler")
		}
	}
}

package bot

import (
	"context"
	"strings"
)

// A handler answers a call by adding replies to it. An error that is a
// [refusal] is the reply; any other is logged, and the sender is told that
// nothing was done.
type handler func(*call, context.Context) error

// An entry is one command, subcommand or button action. Its descriptions are
// in the catalogue, as command-NAME, command-NAME-SUBCOMMAND and menu-NAME.
type entry struct {
	name        string
	verb        string // what starts an action; see [action]
	run         handler
	options     []option
	subcommands []entry // run then handles the bare command
	// form, if set, asks an interactive sender for the text that they left out.
	form func(*call) *Form

	menu     bool // it is offered in a message's context menu
	unlisted bool // it is in no menu
	reads    bool // it takes puzzles, so an edit may bring it something new
	pairs    bool // two puzzles are a puzzle and an attempt at it
	stores   bool // it may change stored state, so it goes first
	secret   bool // its replies are private wherever they can be
	guests   bool // it serves a daily's players in a private chat that is not allowed
}

// commandTable drives dispatch, /help and the platforms' menus.
func commandTable() []entry {
	var (
		puzzle  = option{name: "puzzle", grid: true}
		attempt = option{name: "attempt", grid: true}
		file    = option{name: "file", kind: FileOption}
		private = option{name: "private", kind: PrivateOption}
	)
	schedule := []option{{name: "time", required: true}, {name: "zone", required: true}, {name: "level", topic: "ramp", choices: dailyLevels()}}
	var changes []entry
	for _, s := range settings() {
		changes = append(changes, entry{name: s.name, run: s.handle, options: []option{s.value}, stores: true})
	}
	return []entry{
		{name: "solve", run: (*call).solve, options: []option{puzzle, private, file}, menu: true, reads: true},
		{name: "count", run: (*call).count, options: []option{puzzle, private, file}, menu: true, reads: true},
		{name: "hint", run: (*call).hint, options: []option{puzzle, attempt}, menu: true, reads: true, pairs: true, secret: true},
		{name: "check", run: (*call).check, options: []option{puzzle, attempt, private}, menu: true, reads: true, pairs: true},
		{name: "rate", run: (*call).rate, options: []option{puzzle, private, file}, reads: true},
		{name: "solutions", run: (*call).solutions, options: []option{puzzle, private}, reads: true},
		{name: "new", run: (*call).newPuzzle, options: []option{{name: "level", choices: levels()}, private}},
		{name: "daily", run: (*call).daily, subcommands: []entry{
			{name: "on", run: forAdmins((*call).dailyOn), options: schedule, stores: true},
			{name: "off", run: forAdmins((*call).dailyOff), stores: true},
			{name: "now", run: forAdmins((*call).dailyNow), stores: true, secret: true},
			{name: "status", run: (*call).dailyStatus},
			{name: "add", run: (*call).dailyAdd, form: (*call).addForm, options: []option{puzzle, file}, reads: true, stores: true, secret: true, guests: true},
		}},
		{name: "answer", run: (*call).answer, form: (*call).answerForm, options: []option{{name: "answer", grid: true}}, reads: true, stores: true, secret: true, guests: true},
		{name: "top", run: (*call).top, guests: true},
		{name: "stats", run: (*call).stats, secret: true, guests: true},
		{name: "forget", run: (*call).forget, stores: true, secret: true, guests: true},
		{name: "settings", run: (*call).showSettings, subcommands: changes},
		{name: "help", run: (*call).help},
		{name: "start", run: (*call).help, unlisted: true},
	}
}

// actionTable lists what buttons, links and forms can ask for. Messages keep
// their buttons for good, so a verb never changes its meaning.
func actionTable() []entry {
	return []entry{
		{name: "solutions", verb: listVerb, run: (*call).solutionsPressed, secret: true},
		{name: "solve", verb: revealVerb, run: (*call).revealPressed, secret: true},
		{name: "count", verb: countVerb, run: (*call).countPressed, secret: true},
		{name: "hint", verb: hintVerb, run: (*call).hintPressed, secret: true},
		{name: "top", verb: topVerb, run: (*call).topPressed, secret: true, guests: true},
		{name: "answer", verb: answerVerb, run: (*call).answerLinkOpened, form: (*call).answerForm, stores: true, secret: true, guests: true},
		{name: "answer", verb: answeredVerb, run: (*call).answerSubmitted, stores: true, secret: true, guests: true},
		{name: "daily add", verb: addVerb, run: (*call).addLinkOpened, form: (*call).addForm, stores: true, secret: true, guests: true},
		{name: "daily add", verb: addedVerb, run: (*call).addSubmitted, stores: true, secret: true, guests: true},
	}
}

func lookUp(table []entry, name string) *entry {
	for i := range table {
		if strings.EqualFold(table[i].name, name) {
			return &table[i]
		}
	}
	return nil
}

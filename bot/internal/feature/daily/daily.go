// Package daily is the chat's side of the daily puzzle: its commands, its posts,
// and the messages that answer it. The schedules and scores are kept by the
// service of the same name.
package daily

import (
	"context"
	"maps"
	"slices"

	"sudokubot/bot/chat"
	"sudokubot/bot/internal/board"
	"sudokubot/bot/internal/command"
	"sudokubot/bot/internal/daily"
	"sudokubot/bot/internal/message"
	"sudokubot/bot/internal/outbox"
)

// The verbs, besides [message.AnswerVerb]. Their payload is the token of a daily
// or of one of its puzzles.
const (
	topVerb      message.Verb = "t"
	playVerb     message.Verb = "d"
	answeredVerb message.Verb = "A" // brings an answer, from a form
	addVerb      message.Verb = "q" // asks for puzzles to queue
	addedVerb    message.Verb = "Q" // brings them, from a form
)

type feature struct {
	dailies *daily.Service
	boards  *board.Boards
}

// Feature returns the daily's commands, and posts its puzzles.
func Feature(dailies *daily.Service, boards *board.Boards) command.Feature {
	f := feature{dailies, boards}
	// private marks what a player does for themselves.
	private := func(s command.Spec) command.Spec {
		s.Stores, s.Secret, s.Guests = true, true, true
		return s
	}
	schedule := []command.Option{{Name: "time", Required: true}, {Name: "zone", Required: true}, {Name: "level", Topic: "ramp", Choices: dailyLevels()}}
	return command.Feature{
		Commands: []command.Spec{
			{Name: "daily", Run: f.daily, Subcommands: []command.Spec{
				{Name: "on", Run: command.ForAdmins(f.dailyOn), Options: schedule, Stores: true},
				{Name: "off", Run: command.ForAdmins(f.dailyOff), Stores: true},
				{Name: "now", Run: command.ForAdmins(f.dailyNow), Stores: true, Secret: true},
				{Name: "status", Run: f.dailyStatus},
				private(command.Spec{Name: "add", Run: f.dailyAdd, Form: addForm, Takes: command.Puzzles, Options: []command.Option{command.PuzzleOption, command.FileOption}}),
			}},
			private(command.Spec{Name: "answer", Run: f.answer, Form: answerForm, Takes: command.Puzzles, Options: []command.Option{{Name: "answer", Grid: true}, {Name: "file", Topic: "finished", Kind: chat.FileOption}}}),
			{Name: "top", Run: f.top, Guests: true, Options: []command.Option{{Name: "period", Choices: periods()}}},
			{Name: "stats", Run: f.stats, Secret: true, Guests: true},
			private(command.Spec{Name: "forget", Run: f.forget}),
		},
		Actions: []command.Spec{
			{Name: "top", Verb: topVerb, Run: f.topPressed, Secret: true, Guests: true},
			private(command.Spec{Name: "answer", Verb: message.AnswerVerb, Run: f.answerLinkOpened, Form: answerForm}),
			private(command.Spec{Name: "play", Verb: playVerb, Run: f.playPressed}),
			private(command.Spec{Name: "answer", Verb: board.SubmitVerb, Run: f.submitPressed, Edits: true}),
			private(command.Spec{Name: "answer", Verb: answeredVerb, Run: f.answerSubmitted}),
			private(command.Spec{Name: "daily add", Verb: addVerb, Run: f.addLinkOpened, Form: addForm}),
			private(command.Spec{Name: "daily add", Verb: addedVerb, Run: f.addSubmitted}),
		},
		Listeners: []command.Listener{
			{As: command.AsLeak, Wants: f.leaks, Spec: command.Spec{Name: "open answer", Run: f.removeLeak, Takes: command.Puzzles}},
			{As: command.AsAnswer, Wants: f.mayLeakInPicture, Spec: command.Spec{Name: command.Paste, Run: f.removePicturedLeak, Takes: command.Puzzles}},
			{As: command.AsAnswer, Wants: mayFollowLink, Spec: command.Spec{Name: command.Paste, Run: f.followLink, Takes: command.Puzzles, Guests: true}},
		},
		Run: func(ctx context.Context, outboxes map[string]*outbox.Outbox) {
			dailies.Run(ctx, newPoster(ctx, dailies, outboxes), slices.Collect(maps.Keys(outboxes))...)
		},
	}
}

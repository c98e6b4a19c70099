// Package play opens boards and takes the moves on them.
package play

import (
	"context"

	"sudokubot/bot/chat"
	"sudokubot/bot/internal/board"
	"sudokubot/bot/internal/command"
	"sudokubot/bot/internal/message"
	"sudokubot/solver"
	"sudokubot/solver/logic"
)

const (
	bringVerb message.Verb = "b" // its payload is a board's id
	freshVerb message.Verb = "n"
)

type feature struct {
	boards *board.Boards
}

// Feature returns /play, the boards' buttons, and the answer to a bare picture.
func Feature(boards *board.Boards) command.Feature {
	f := feature{boards}
	press := func(name string, verb message.Verb, run command.Handler) command.Spec {
		return command.Spec{Name: name, Verb: verb, Run: run, Stores: true, Edits: true, Guests: true}
	}
	move := command.Spec{Name: "move", Takes: command.Text, Stores: true, Guests: true}
	inReply, inPrivate := move, move
	inReply.Run, inPrivate.Run = f.moveInReply, f.moveInPrivate
	return command.Feature{
		Commands: []command.Spec{{
			Name: "play", Run: f.play, Takes: command.Position, Stores: true,
			Options: []command.Option{{Name: "level", Choices: command.Levels()}, command.PuzzleOption, command.FileOption, command.PrivateOption},
		}},
		Actions: []command.Spec{
			{Name: "play", Verb: message.PlayVerb, Run: f.playSent, Takes: command.Packed, Stores: true},
			{Name: "play", Verb: message.CorrectVerb, Run: command.Each(f.reading(nil), nil), Takes: command.Packed, Stores: true},
			{Name: "play", Verb: freshVerb, Stores: true, Run: func(ctx context.Context, c *command.Call) error { return f.playNew(ctx, c, logic.Medium) }},
			{Name: "play", Verb: bringVerb, Stores: true, Run: func(ctx context.Context, c *command.Call) error { return boards.Bring(ctx, c, c.Args) }},
			{Name: "move", Verb: board.MoveVerb, Form: moveForm, Guests: true, Run: func(_ context.Context, c *command.Call) error { return c.Refuse("board-how") }},
			press("move", board.MovedVerb, func(ctx context.Context, c *command.Call) error {
				typed, _ := board.Parse(c.Input.Text())
				return f.move(ctx, c, c.Args, typed)
			}),
			press("move", board.UndoVerb, func(ctx context.Context, c *command.Call) error {
				return f.move(ctx, c, c.Args, board.Typed{Undo: true})
			}),
			press("move", board.PencilVerb, f.pencil),
			press("play", board.BeginVerb, boards.On(f.begin)),
		},
		Listeners: []command.Listener{
			{As: command.AsReply, Spec: inReply, Wants: func(r *command.Route) (bool, bool) {
				toBot := r.Req.Quoted == nil && r.Req.Target != "" || r.Req.Quoted != nil && r.Req.Quoted.Own
				return toBot && holdsMoves(r), true
			}},
			{As: command.AsMoves, Spec: inPrivate, Wants: func(r *command.Route) (bool, bool) {
				return r.Req.Chat.Kind == chat.Private && holdsMoves(r), true
			}},
			{As: command.AsPicture, Spec: command.Spec{Name: command.Paste, Run: f.showPictures, Takes: command.Puzzles}, Wants: func(r *command.Route) (bool, bool) {
				return r.Input.HasFiles() && r.MayHoldPuzzle() && !r.Req.Mentioned, false
			}},
		},
		Quoted: f.quoted,
	}
}

// quoted returns the position of the board that a command replies to.
func (f feature) quoted(ctx context.Context, c *command.Call) (*solver.Position, error) {
	id, err := f.boards.RepliedTo(ctx, c)
	if id == "" {
		return nil, err
	}
	b, err := f.boards.Get(ctx, c, id)
	if err != nil {
		return nil, err
	}
	return new(b.Position()), nil
}

// Package puzzle answers one puzzle, or a list of them: it solves, counts,
// checks and rates them, and makes new ones.
package puzzle

import (
	"context"

	"sudokubot/bot/internal/attempt"
	"sudokubot/bot/internal/board"
	"sudokubot/bot/internal/command"
	"sudokubot/bot/internal/message"
)

// Feature returns the commands, and the answer to a bare paste.
func Feature(boards *board.Boards) command.Feature {
	var (
		solve     = command.Each(solveGrid, solutionColumn.summarize)
		count     = command.Each(countGrid, (&column{}).summarize)
		solutions = command.Each(listSolutions, nil)
		options   = []command.Option{command.PuzzleOption, command.PrivateOption, command.FileOption}
		// Only a command that shows no solution may guess that the open board is meant.
		orBoard = func(h command.Handler) command.Handler { return boards.Or(boards.On(h), h) }
	)
	return command.Feature{
		Commands: []command.Spec{
			{Name: "solve", Run: solve, Takes: command.Puzzles, Options: options, Menu: true},
			{Name: "count", Run: orBoard(count), Takes: command.Puzzles, Options: options, Menu: true},
			{Name: "check", Run: orBoard(check), Takes: command.Position, Menu: true, Options: []command.Option{command.PuzzleOption, command.AttemptOption, command.PrivateOption, command.FileOption}},
			{Name: "rate", Run: orBoard(command.Each(rateGrid, ratingColumn.summarize)), Takes: command.Puzzles, Options: options},
			{Name: "solutions", Run: solutions, Takes: command.Puzzles, Options: options},
			{Name: "new", Run: newPuzzle, Options: []command.Option{{Name: "level", Choices: command.Levels()}, {Name: "technique", Topic: "practice"}, command.PrivateOption}},
		},
		Actions: []command.Spec{
			{Name: "solutions", Verb: message.ListVerb, Run: solutions, Takes: command.Packed, Secret: true},
			{Name: "solve", Verb: message.RevealVerb, Run: solve, Takes: command.Packed, Secret: true},
			{Name: "count", Verb: message.CountVerb, Run: count, Takes: command.Packed, Secret: true},
			{Name: "solve", Verb: message.BoardSolveVerb, Run: boards.On(solve), Secret: true},
			{Name: "check", Verb: message.BoardCheckVerb, Run: boards.On(check), Secret: true, Guests: true},
		},
		Listeners: []command.Listener{{
			As: command.AsPuzzle, Spec: command.Spec{Name: command.Paste, Run: paste, Takes: command.Puzzles},
			Wants: func(r *command.Route) (bool, bool) { return r.MayHoldPuzzle(), false },
		}},
	}
}

// paste solves what a message without a command holds.
func paste(ctx context.Context, c *command.Call) error {
	items, err := c.Pasted(ctx)
	if err != nil {
		return err
	}
	if len(items) == 1 && items[0].Attempt().Clues() == 81 && !c.Req.Mentioned && !c.Input.HasFiles() {
		// A finished grid in reply to a puzzle that it mostly agrees with is an attempt at that.
		quoted := c.Input.QuotedText()
		if len(quoted) == 1 && quoted[0].Attempt().Clues() < 81 && attempt.Related(quoted[0].Attempt(), items[0].Attempt()) {
			w, err := c.WorkOf(append(quoted, items...))
			return checkWork(ctx, c, w, err)
		}
	}
	return c.AnswerEach(ctx, items, solveGrid, solutionColumn.summarize)
}

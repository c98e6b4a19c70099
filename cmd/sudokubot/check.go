package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"sudokubot/cmd/sudokubot/internal/batch"
	"sudokubot/solver"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check PUZZLE ANSWER",
		Short: "Mark an answer, finished or not",
		Long: `Check marks an answer, finished or not, without giving the right digits. Each
argument is one grid, or a file that holds one, or "-" for standard input. The
exit status is 0 whether or not the answer is correct.`,
		Example: "  sudokubot check puzzle.txt attempt.txt",
		Args:    arguments(2, "two arguments, the puzzle and the answer; put quotes round one that has spaces"),
	}
	o := outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		w := bufio.NewWriter(os.Stdout)
		err := o.check(cmd.Context(), w, args[0], args[1])
		if problem, ok := errors.AsType[batch.Problem](err); ok {
			err = errors.Join(err, o.refuse(w, problem))
		}
		return errors.Join(err, w.Flush())
	}
	return cmd
}

type checkJSON struct {
	Puzzle  string   `json:"puzzle"`
	Correct bool     `json:"correct"`
	Changed []string `json:"changed"`
	Wrong   []string `json:"wrong,omitzero"`
	Blanks  int      `json:"blanks"`
	Rank    string   `json:"rank,omitzero"`
	*tallyJSON
	TimedOut bool `json:"timed_out,omitzero"`
}

func (o *output) check(ctx context.Context, w batch.Writer, puzzleArg, answerArg string) error {
	puzzle, err := readOne(ctx, puzzleArg)
	if err != nil {
		return fmt.Errorf("the puzzle: %w", err)
	}
	answer, err := readOne(ctx, answerArg)
	if err != nil {
		return fmt.Errorf("the answer: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, o.timeLimit)
	defer cancel()
	some, exact := solver.CountUpTo(ctx, puzzle, 1)
	unsolvable := exact && some == 0
	v, tally := solver.Check(ctx, puzzle, answer), exactly(0)
	if v.Correct {
		tally = atLeast(solver.Count(ctx, puzzle), max(v.Rank, 1))
	}

	if o.json {
		r := checkJSON{Puzzle: puzzle.String(), Correct: v.Correct, Changed: listed(v.Changed), Blanks: v.Blank, TimedOut: !v.Complete}
		if v.Complete {
			r.Wrong = listed(v.Wrong)
		}
		if v.Rank > 0 {
			r.Rank = strconv.FormatUint(v.Rank, 10)
		}
		if v.Correct || unsolvable {
			r.tallyJSON = new(tallyOf(tally))
		}
		return writeJSON(w, r)
	}
	switch {
	case unsolvable:
		return o.countAlone(w, &puzzle, tally)
	case !v.Complete:
		return writeText(w, &puzzle, o.cutShort())
	}
	lines := o.wording().Verdict(v, tally)
	return writeText(w, &puzzle, lines[0], lines[1:]...)
}

// readOne returns the only grid of an argument.
func readOne(ctx context.Context, arg string) (solver.Grid, error) {
	var grid solver.Grid
	_, err := batch.Run(ctx, batch.Sources([]string{arg}, os.Stdin), batch.Task{
		Answer: func(_ context.Context, _ batch.Writer, n int, g *solver.Grid) error {
			if grid = *g; n > 1 {
				return errors.New("it holds more than one grid; check one at a time")
			}
			return nil
		},
		Refuse: func(_ batch.Writer, p batch.Problem) error {
			if p.Line > 0 {
				return advise(p, 0)
			}
			return p
		},
	}, batch.Options{Jobs: 1, Out: io.Discard})
	return grid, err
}

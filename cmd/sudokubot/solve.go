package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"sudokubot/cmd/sudokubot/internal/batch"
	"sudokubot/render"
	"sudokubot/solver"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve [PUZZLE|FILE]...",
		Short:   "Print the first solution in reading order, and the count",
		Example: "  sudokubot solve --png solution.png puzzle.txt\n  sudokubot solve --json < list.txt",
	}
	s := solutionPrinter{stream: streamFlags(cmd)}
	cmd.Flags().StringVar(&s.png, "png", "", "save a picture as `FILE`; further puzzles get FILE with -2, -3, ... in its name")
	cmd.Flags().BoolVar(&s.endless, "all", false, `print every solution, as "NUMBER SOLUTION" lines`)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if s.endless {
			return s.run(cmd.Context(), args, s.all)
		}
		return s.run(cmd.Context(), args, s.first)
	}
	return cmd
}

type solutionPrinter struct {
	*stream
	png string
}

type solveJSON struct {
	Puzzle   string `json:"puzzle"`
	Solution string `json:"solution"`
	tallyJSON
}

type rankedJSON struct {
	Puzzle   string `json:"puzzle"`
	Rank     uint64 `json:"rank,string"`
	Solution string `json:"solution"`
}

// first looks for the solution before it counts, which may take all the time.
func (s *solutionPrinter) first(ctx context.Context, w batch.Writer, n int, g *solver.Grid) error {
	solution, err := solver.Solve(ctx, *g)
	solved, tally := err == nil, exactly(0)
	if !errors.Is(err, solver.ErrNoSolution) {
		tally = solver.Count(ctx, *g)
	}
	if err := s.draw(n, g, solution); err != nil {
		return err
	}
	switch {
	case !solved:
		return s.countAlone(w, g, tally)
	case s.json:
		return writeJSON(w, solveJSON{g.String(), solution.String(), tallyOf(atLeast(tally, 1))})
	}
	return writeText(w, &solution, s.countText(atLeast(tally, 1)))
}

// all lists the solutions. As text, whatever else there is to say goes to
// standard error, so that the list stays plain.
func (s *solutionPrinter) all(ctx context.Context, w batch.Writer, n int, g *solver.Grid) error {
	if n > 1 && !s.json {
		if _, err := fmt.Fprintln(w); err != nil {
			return err
		}
	}
	var first solver.Grid
	found, exact := uint64(0), true
	for solution, err := range solver.Solutions(ctx, *g) {
		if exact = err == nil; !exact {
			break
		}
		if found++; found == 1 {
			first = solution
		}
		if err := s.writeNumbered(w, g, found, &solution); err != nil {
			return err
		}
	}
	if err := s.draw(n, g, first); err != nil {
		return err
	}
	tally := solver.Tally{Count: new(big.Int).SetUint64(found), Exact: exact}
	switch {
	case s.json:
		return writeJSON(w, countJSON{g.String(), tallyOf(tally)})
	case !exact:
		return remark(w, g, s.cutShort())
	case found == 0:
		return remark(w, g, s.countText(tally))
	}
	return nil
}

func (s *solutionPrinter) writeNumbered(w batch.Writer, g *solver.Grid, n uint64, solution *solver.Grid) error {
	if s.json {
		return writeJSON(w, rankedJSON{g.String(), n, solution.String()})
	}
	line := append(strconv.AppendUint(w.AvailableBuffer(), n, 10), ' ')
	_, err := w.Write(append(appendGrid(line, solution), '\n'))
	return err
}

// remark writes to standard error, after all that has been written to w.
func remark(w batch.Writer, g *solver.Grid, text string) error {
	if buffered, ok := w.(*bufio.Writer); ok {
		if err := buffered.Flush(); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(os.Stderr, "%v  %s\n", g, text)
	return err
}

// draw saves the nth picture, if any is wanted. With no solution it shows the
// givens, and marks those that clash.
func (s *solutionPrinter) draw(n int, g *solver.Grid, solution solver.Grid) error {
	if s.png == "" {
		return nil
	}
	board := render.Board{Givens: *g, Filled: solution}
	for _, c := range clashingCells(g) {
		board.Marks[c] = render.Wrong
	}
	name := s.png
	if extension := filepath.Ext(name); n > 1 {
		name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension)
	}
	if err := os.WriteFile(name, board.PNG(), 0o666); err != nil {
		return fmt.Errorf("%w; give --png a file in a folder that you can write to", err)
	}
	return nil
}

package main

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	mathrand "math/rand/v2"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"sudokubot/cmd/sudokubot/internal/batch"
	"sudokubot/solver"
	"sudokubot/solver/generate"
)

// leadPerJob is how far a core may run ahead of a puzzle that is slow to make.
const leadPerJob = 16

const levelNames = "easy, medium, hard, expert or extreme"

func generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "generate --level LEVEL",
		Short:   "Make puzzles of a level, one a line",
		Example: "  sudokubot generate --level hard -n 10 --seed 7",
	}
	g := generator{count: 1}
	cmd.Flags().Var(&g.level, "level", levelNames)
	cmd.Flags().VarP(positiveInt(&g.count), "number", "n", "make `N` puzzles")
	cmd.Flags().StringVar(&g.seed, "seed", "", "make the same puzzles for the same `SEED`, a number or any text")
	jobs := jobsFlag(cmd)
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 || g.level.name == "" {
			return errors.New("generate takes --level " + levelNames + ", and no arguments")
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !cmd.Flags().Changed("seed") {
			g.seed = rand.Text()
		}
		if isTerminal(os.Stderr) {
			g.progress = batch.ShowCount(os.Stderr, int64(g.count))
			defer g.progress.Close()
		}
		return g.run(cmd.Context(), stdoutBeside(g.progress), min(*jobs, maxJobs))
	}
	return cmd
}

type generator struct {
	level    levelFlag
	count    int
	seed     string
	progress *batch.Progress
}

// puzzle depends on the seed and on i alone, and so not on the number of cores.
func (g *generator) puzzle(ctx context.Context, i int) (solver.Grid, error) {
	key := sha256.Sum256(fmt.Appendf(nil, "%d %s", i, g.seed))
	return generate.Puzzle(ctx, g.level.level, mathrand.New(mathrand.NewChaCha8(key)))
}

// run has job j make puzzles j, j+jobs and so on, and prints from each in turn.
func (g *generator) run(ctx context.Context, w io.Writer, jobs int) error {
	group, ctx := errgroup.WithContext(ctx)
	made := make([]chan solver.Grid, jobs)
	for j := range made {
		made[j] = make(chan solver.Grid, leadPerJob)
		group.Go(func() error {
			for i := j; i < g.count; i += jobs {
				puzzle, err := g.puzzle(ctx, i)
				if err != nil {
					return err
				}
				select {
				case made[j] <- puzzle:
					g.progress.Advance()
				case <-ctx.Done():
					return ctx.Err()
				}
			}
			return nil
		})
	}
	group.Go(func() error {
		for i := range g.count {
			select {
			case puzzle := <-made[i%jobs]:
				if _, err := fmt.Fprintln(w, puzzle); err != nil {
					return err
				}
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	return group.Wait()
}

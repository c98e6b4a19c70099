package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"sudokubot/bot"
	"sudokubot/cmd/sudokubot/internal/batch"
	"sudokubot/solver"
)

// maxJobs bounds the memory that --jobs can ask for.
const maxJobs = 1024

const inputHelp = `

An argument is a puzzle, in any form that a chat accepts, or a file of them. With
none, or with "-", standard input is read. The output keeps the input's order.`

// A positive is a flag that takes a value above zero.
type positive[T int | uint64 | time.Duration] struct {
	value *T
	parse func(string) (T, error)
	wants string
}

func (p positive[T]) Type() string   { return "value" }
func (p positive[T]) String() string { return fmt.Sprint(*p.value) }

func (p positive[T]) Set(s string) error {
	v, err := p.parse(s)
	if err != nil || v <= 0 {
		return errors.New("want " + p.wants)
	}
	*p.value = v
	return nil
}

func positiveInt(value *int) positive[int] {
	return positive[int]{value, strconv.Atoi, "a whole number above zero"}
}

func jobsFlag(cmd *cobra.Command) *int {
	jobs := runtime.GOMAXPROCS(0)
	cmd.Flags().Var(positiveInt(&jobs), "jobs", "work on `N` puzzles at once")
	return &jobs
}

// outputFlags gives cmd --json and --time-limit.
func outputFlags(cmd *cobra.Command) *output {
	o := newOutput(bot.DefaultTimeLimit)
	cmd.Flags().BoolVar(&o.json, "json", false, "print one JSON object a line")
	cmd.Flags().Var(positive[time.Duration]{&o.timeLimit, time.ParseDuration, "a time above zero, such as 2s or 500ms"},
		"time-limit", "give each puzzle this much `TIME`")
	return o
}

// An answerer writes the output for one puzzle. See [batch.Task].
type answerer func(ctx context.Context, w batch.Writer, n int, g *solver.Grid) error

// A stream is a command that answers any number of puzzles.
type stream struct {
	*output
	jobs *int
	// endless is set if one answer may be of any length. Those are written as
	// they are found, and so one at a time and with no progress bar.
	endless bool
}

func streamFlags(cmd *cobra.Command) *stream {
	cmd.Long = cmp.Or(cmd.Long, cmd.Short+".") + inputHelp
	return &stream{output: outputFlags(cmd), jobs: jobsFlag(cmd)}
}

func (s *stream) run(ctx context.Context, args []string, answer answerer) error {
	sources := batch.Sources(args, os.Stdin)
	o := batch.Options{TimeLimit: s.timeLimit, Jobs: min(*s.jobs, maxJobs), Out: os.Stdout}
	switch typed := (len(args) == 0 || slices.Contains(args, "-")) && isTerminal(os.Stdin); {
	case s.endless:
		o.Jobs = 1
	case typed:
		fmt.Fprintln(os.Stderr, "Paste puzzles, with an empty line after each grid of rows. Ctrl-D ends.")
	case isTerminal(os.Stderr):
		o.Progress = batch.ShowInput(os.Stderr, batch.Size(sources))
		defer o.Progress.Close()
		o.Out = stdoutBeside(o.Progress)
	}
	read, err := batch.Run(ctx, sources, batch.Task{Answer: answer, Refuse: s.refuse}, o)
	switch {
	case err != nil || read.Problems == 0:
		return err
	case read.Problems == 1:
		return read.First
	}
	return fmt.Errorf("%w (and %d more that could not be read)", read.First, read.Problems-1)
}

// stdoutBeside returns standard output, kept apart from a bar on the same terminal.
func stdoutBeside(p *batch.Progress) io.Writer {
	if p != nil && isTerminal(os.Stdout) {
		return p.Share(os.Stdout)
	}
	return os.Stdout
}

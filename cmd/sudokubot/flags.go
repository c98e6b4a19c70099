package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"sudokubot/bot"
	"sudokubot/cmd/sudokubot/internal/config"
	"sudokubot/solver/logic"
)

// maxJobs bounds the memory that --jobs can ask for.
const maxJobs = 1024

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

type levelFlag struct {
	level logic.Level
	name  string
}

func (f *levelFlag) Type() string   { return "LEVEL" }
func (f *levelFlag) String() string { return f.name }

func (f *levelFlag) Set(name string) (err error) {
	f.name = name
	f.level, err = logic.ParseLevel(name)
	return err
}

// arguments accepts n arguments, and otherwise says what the command takes.
// Unlike cobra's checks, it does not quote what may be a token.
func arguments(n int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != n {
			return fmt.Errorf("%s takes %s", cmd.Name(), what)
		}
		return nil
	}
}

// withConfig makes cmd take --config, and call run with the settings.
func withConfig(cmd *cobra.Command, run func(cmd *cobra.Command, args []string, c config.Config) error) *cobra.Command {
	file := cmd.Flags().String("config", "", "read settings from `FILE` (default ./"+config.DefaultFile+" if it exists)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, err := config.Load(*file, os.Getenv)
		if err != nil {
			return err
		}
		return run(cmd, args, c)
	}
	return cmd
}

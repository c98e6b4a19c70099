// Sudokubot is a Sudoku bot for Discord, Telegram and the terminal, and the
// same solver as a command-line tool.
//
// Try it with no token and no set-up:
//
//	sudokubot chat
//
// "sudokubot help" lists the commands, and docs/command-line.md describes them.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"sudokubot/cmd/sudokubot/internal/config"
)

// The exit statuses.
const (
	exitOK        = 0
	exitFailure   = 1
	exitWrongCall = 2
)

// errReported is a failure that the output has already explained.
var errReported = errors.New("failed")

func main() { os.Exit(execute(os.Args[1:])) }

// execute runs one command and returns the exit status.
func execute(args []string) int {
	root := &cobra.Command{
		Use:           "sudokubot",
		Short:         "A Sudoku bot for Discord, Telegram and the terminal",
		Example:       "  sudokubot chat\n  sudokubot solve puzzles.txt",
		Version:       fullVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	// Left to itself, cobra would take -v too, and word it unlike the command.
	root.Flags().Bool("version", false, "print the version")
	root.SetVersionTemplate("{{.Version}}\n")
	root.AddCommand(
		runCommand(), chatCommand(),
		solveCommand(), countCommand(), checkCommand(), rateCommand(), hintCommand(), generateCommand(),
		backupCommand(), healthCommand(), versionCommand(),
	)
	// Flags and arguments are checked before this runs, so any earlier error is
	// a wrong call.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	root.SetArgs(shieldPuzzles(args))

	cmd, err := root.ExecuteC()
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return exitOK
	case errors.Is(err, errReported):
		return exitFailure
	}
	fmt.Fprintln(os.Stderr, "sudokubot:", config.Redact(strings.TrimSpace(err.Error())))
	if started {
		return exitFailure
	}
	fmt.Fprintf(os.Stderr, "See '%s --help'.\n", cmd.CommandPath())
	return exitWrongCall
}

// shieldPuzzles puts a space before each puzzle that starts with a hyphen for a
// blank, so that it is not taken for a flag. No flag's name is nearly as long.
func shieldPuzzles(args []string) []string {
	shielded := make([]string, len(args))
	for i, arg := range args {
		if name, _, _ := strings.Cut(arg, "="); strings.HasPrefix(name, "-") && len(name) > 40 {
			arg = " " + arg
		}
		shielded[i] = arg
	}
	return shielded
}

// noArguments is cobra.NoArgs, but does not quote what may be a token.
func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes no arguments", cmd.Name())
	}
	return nil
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

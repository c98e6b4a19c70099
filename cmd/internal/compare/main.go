// Compare times sudokubot's uniqueness check against another solver's.
//
// Usage:
//
//	go run ./cmd/internal/compare [flags] FILE... -- SOLVER [ARG...]
//
// Each FILE holds one puzzle a line. SOLVER is any program that reads such
// lines from standard input and checks each on one thread; its answers are not
// examined. Compare prints a Markdown table of the whole processes' CPU time
// per puzzle. A ratio under 1 means that sudokubot is faster.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

const usage = "usage: compare [flags] FILE... -- SOLVER [ARG...]"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], cpuTime, os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// run returns the exit status: 1 for a failed measurement, 2 for a wrong call.
func run(ctx context.Context, args []string, timer timer, stdout, stderr io.Writer) int {
	m := meter{timer: timer}
	flags := flag.NewFlagSet("compare", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, usage)
		flags.PrintDefaults()
	}
	binary := flags.String("sudokubot", "sudokubot", "`path` of the sudokubot binary")
	flags.IntVar(&m.runs, "runs", 5, "take the best of this `number` of runs")
	flags.DurationVar(&m.minTime, "min-time", 500*time.Millisecond,
		"repeat a file until a run takes this much CPU `time`, so that start-up matters little")

	var peer []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, peer = args[:i], args[i+1:]
	}
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case m.runs < 1:
		fmt.Fprintln(stderr, "compare: -runs must be at least 1")
		return 2
	case flags.NArg() == 0 || len(peer) == 0:
		flags.Usage()
		return 2
	}

	ours := []string{*binary, "count", "--limit", "2", "--jobs", "1"}
	if err := printTable(ctx, stdout, m, flags.Args(), ours, peer); err != nil {
		fmt.Fprintln(stderr, "compare:", err)
		return 1
	}
	return 0
}

func printTable(ctx context.Context, w io.Writer, m meter, paths, ours, peer []string) error {
	sets := make([]set, len(paths))
	for i, path := range paths {
		var err error
		if sets[i], err = readSet(path); err != nil {
			return err
		}
	}
	fmt.Fprintf(w, "| Set | Puzzles | sudokubot, µs | %s, µs | Ratio |\n", tableName(peer[0]))
	fmt.Fprintln(w, "| --- | ---: | ---: | ---: | ---: |")
	for i, s := range sets {
		micros, err := m.measure(ctx, s, ours, peer)
		if err != nil {
			return fmt.Errorf("%s: %w", paths[i], err)
		}
		fmt.Fprintf(w, "| %s | %d | %.2f | %.2f | %.3g |\n", tableName(paths[i]), s.puzzles, micros[0], micros[1], micros[0]/micros[1])
	}
	return nil
}

// tableName shortens a path to a name that is safe in a Markdown table.
func tableName(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return strings.ReplaceAll(name, "|", `\|`)
}

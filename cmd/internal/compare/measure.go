package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"
)

// maxInput bounds the size in bytes of a repeated set.
const maxInput = 512 << 20

// A set is the puzzles of one file.
type set struct {
	text    []byte // a puzzle a line
	puzzles int
}

// readSet reads a puzzle from each line of a file, but for blank lines and
// those that start with #.
func readSet(path string) (set, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return set{}, err
	}
	var s set
	for i, line := range bytes.Split(data, []byte("\n")) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		if len(line) != 81 || len(bytes.Trim(line, ".0123456789")) != 0 {
			return set{}, fmt.Errorf("%s:%d: want 81 digits or dots", path, i+1)
		}
		s.text = append(append(s.text, line...), '\n')
		s.puzzles++
	}
	if s.puzzles == 0 {
		return set{}, fmt.Errorf("%s: no puzzles", path)
	}
	return s, nil
}

// write creates a file with the set in it a number of times over.
func (s set) write(path string, repeats int) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	for i := 0; i < repeats && err == nil; i++ {
		_, err = f.Write(s.text)
	}
	return errors.Join(err, f.Close())
}

// A timer runs a command with a file as its standard input, and returns its cost.
type timer func(ctx context.Context, command []string, input string) (time.Duration, error)

// cpuTime is the timer that returns a process's user and system time.
func cpuTime(ctx context.Context, command []string, input string) (time.Duration, error) {
	f, err := os.Open(input)
	if err != nil {
		return 0, err
	}
	defer f.Close()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stdin, cmd.Stderr = f, &stderr
	if err := cmd.Run(); err != nil {
		if stderr.Len() > 0 {
			err = fmt.Errorf("%w: %.500s", err, bytes.TrimSpace(stderr.Bytes()))
		}
		return 0, fmt.Errorf("running %s: %w", command[0], err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), nil
}

// A meter measures commands on sets.
type meter struct {
	timer   timer
	runs    int
	minTime time.Duration
}

// measure returns each command's best time, in microseconds per puzzle. The
// commands take turns, so that a change in the machine's load meets them all.
func (m meter) measure(ctx context.Context, s set, commands ...[]string) ([]float64, error) {
	dir, err := os.MkdirTemp("", "compare")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	input := func(i int) string { return filepath.Join(dir, strconv.Itoa(i)) }

	repeats := make([]int, len(commands))
	best := make([]time.Duration, len(commands))
	for i, command := range commands {
		if repeats[i], best[i], err = m.calibrate(ctx, s, command, input(i)); err != nil {
			return nil, err
		}
	}
	for range m.runs - 1 {
		for i, command := range commands {
			took, err := m.timer(ctx, command, input(i))
			if err != nil {
				return nil, err
			}
			best[i] = min(best[i], took)
		}
	}
	micros := make([]float64, len(commands))
	for i := range commands {
		micros[i] = best[i].Seconds() * 1e6 / float64(repeats[i]*s.puzzles)
	}
	return micros, nil
}

// calibrate repeats s in the file input until command takes minTime over it.
// Its last run counts as the first measurement.
func (m meter) calibrate(ctx context.Context, s set, command []string, input string) (repeats int, took time.Duration, err error) {
	for repeats = 1; ; repeats *= 2 {
		if err := s.write(input, repeats); err != nil {
			return 0, 0, err
		}
		if took, err = m.timer(ctx, command, input); err != nil || took >= m.minTime {
			return repeats, took, err
		}
		if 2*repeats*len(s.text) > maxInput {
			return 0, 0, fmt.Errorf("%s took only %v for %d puzzles: check that it reads standard input, or lower -min-time",
				command[0], took, repeats*s.puzzles)
		}
	}
}

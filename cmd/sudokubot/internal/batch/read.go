package batch

import (
	"io"

	"sudokubot/solver/paste"
)

// batchSize is about a third of a millisecond of easy puzzles.
const batchSize = 256

// A reader cuts sources into batches.
type reader struct {
	progress *Progress
	summary  Summary

	emit    func(*batch) error // must not keep the batch
	failure error              // from emit
	batch   batch
	from    io.Reader
	bytes   int64 // read from all the sources
}

// read passes the sources' items to emit, until that fails.
func (r *reader) read(sources []Source, emit func(*batch) error) error {
	r.emit, r.batch.items = emit, make([]paste.Item, 0, batchSize)
	for _, s := range sources {
		r.batch.source = s.name
		if r.batch.err = r.scan(s); r.batch.err != nil {
			r.summary.Failures = append(r.summary.Failures, Problem{Source: s.name, Cause: r.batch.err})
		}
		if r.pass(); r.failure != nil {
			break
		}
	}
	return r.failure
}

func (r *reader) scan(s Source) error {
	f, err := s.open()
	if err != nil {
		return err
	}
	defer f.Close()
	r.from, err = f, errNoPuzzle
	for item, failure := range paste.Scan(r) {
		if err = failure; err != nil || r.failure != nil {
			break
		}
		if item.Fault == nil {
			r.summary.Puzzles++
		} else if r.summary.Broken++; r.summary.Broken == 1 {
			r.summary.FirstBroken = Problem{s.name, item.Line, item.Fault}
		}
		if r.batch.items = append(r.batch.items, item); len(r.batch.items) == batchSize {
			r.pass()
		}
	}
	return err
}

// Read is the current source's, but first passes on what has been read, since
// it may block.
func (r *reader) Read(p []byte) (int, error) {
	if r.pass(); r.failure != nil {
		return 0, r.failure
	}
	r.progress.estimate(r.batch.before, r.bytes)
	n, err := r.from.Read(p)
	r.bytes += int64(n)
	return n, err
}

func (r *reader) pass() {
	b := &r.batch
	if r.failure == nil && (len(b.items) > 0 || b.err != nil) {
		r.failure = r.emit(b)
	}
	b.before, b.items, b.err = b.before+len(b.items), b.items[:0], nil
}

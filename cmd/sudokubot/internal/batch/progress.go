package batch

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	// quietStart spares a short run the bar.
	quietStart  = 300 * time.Millisecond
	redrawEvery = 100 * time.Millisecond
	// lineBytes is the size of a puzzle in a list, until the input shows better.
	lineBytes = 82
)

// A Progress is a bar on a terminal. A nil *Progress shows nothing.
type Progress struct {
	size        int64 // of the input, in bytes, or -1
	done, total atomic.Int64

	stop    chan struct{}
	drawing sync.WaitGroup

	mu       sync.Mutex
	terminal io.Writer
	bar      *progressbar.ProgressBar
	visible  bool
	midLine  bool // output that shares the terminal has stopped inside a line
}

// ShowCount starts a bar for a known number of puzzles. The caller must close it.
func ShowCount(terminal io.Writer, puzzles int64) *Progress { return show(terminal, puzzles, -1) }

// ShowInput starts a bar for input of the given [Size]. The caller must close it.
func ShowInput(terminal io.Writer, size int64) *Progress {
	if size < 0 {
		return show(terminal, -1, size)
	}
	return show(terminal, max(size/lineBytes, 1), size)
}

func show(terminal io.Writer, total, size int64) *Progress {
	p := &Progress{size: size, terminal: terminal, stop: make(chan struct{})}
	p.total.Store(total)
	p.bar = progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(terminal),
		progressbar.OptionSetWidth(20),
		progressbar.OptionShowCount(),
		progressbar.OptionShowIts(),
		progressbar.OptionSetItsString("puzzles"),
		progressbar.OptionSetSpinnerChangeInterval(0), // or it draws from a goroutine of its own
	)
	p.drawing.Go(func() {
		for wait := quietStart; ; wait = redrawEvery {
			select {
			case <-p.stop:
				return
			case <-time.After(wait):
				p.draw()
			}
		}
	})
	return p
}

// Advance counts one puzzle as done.
func (p *Progress) Advance() {
	if p != nil {
		p.done.Add(1)
	}
}

// estimate works out the total from how many items the first bytes held.
func (p *Progress) estimate(items int, bytes int64) {
	if p != nil && p.size > 0 && items > 0 {
		p.total.Store(int64(float64(items) * float64(p.size) / float64(bytes)))
	}
}

// draw drops the bar's errors: nothing depends on its being seen.
func (p *Progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.midLine {
		return
	}
	done := p.done.Load()
	// A bar that is full never draws again, and the total is only an estimate.
	if total := p.total.Load(); total > 0 && max(total, done+1) != p.bar.GetMax64() {
		p.bar.ChangeMax64(max(total, done+1))
	}
	_ = p.bar.Set64(done)
	p.visible = true
}

func (p *Progress) erase() {
	if p.visible {
		_, _ = io.WriteString(p.terminal, "\r\x1b[K")
		p.visible = false
	}
}

// Close removes the bar.
func (p *Progress) Close() {
	if p != nil {
		close(p.stop)
		p.drawing.Wait()
		p.erase()
	}
}

// Share returns a writer for output that goes to the bar's own terminal, and
// keeps the two apart.
func (p *Progress) Share(out io.Writer) io.Writer { return sharedTerminal{p, out} }

type sharedTerminal struct {
	p   *Progress
	out io.Writer
}

func (s sharedTerminal) Write(text []byte) (int, error) {
	s.p.mu.Lock()
	defer s.p.mu.Unlock()
	s.p.erase()
	if len(text) > 0 {
		s.p.midLine = text[len(text)-1] != '\n'
	}
	return s.out.Write(text)
}

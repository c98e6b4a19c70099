package words

import (
	"strconv"

	"sudokubot/bot/internal/locale"
	"sudokubot/solver"
	"sudokubot/solver/scan"
)

// PictureFault says why a picture was not read, and what to do about it.
func (s Speaker) PictureFault(e *scan.Error) string {
	switch {
	case e.Reason == scan.OtherSize && e.Size > 0:
		return s.Fill("picture-size", locale.Fill{"N": strconv.Itoa(e.Size)})
	case e.Reason == scan.OtherSize:
		return s.Text("picture-other-size")
	case e.Reason == scan.CutOff:
		return s.Text("picture-cut-off")
	case e.Reason == scan.Variant:
		return s.Text("picture-variant")
	case e.Reason == scan.Unsupported && e.Format != "":
		return s.Fill("picture-format", locale.Fill{"Format": e.Format})
	case e.Reason == scan.Unsupported, e.Reason == scan.Corrupt:
		return s.Text("picture-corrupt")
	case e.Reason == scan.TooLarge:
		return s.Fill("picture-too-large", locale.Fill{"MB": strconv.Itoa(scan.MaxBytes >> 20)})
	}
	return s.Text("picture-no-grid")
}

// Unsure names the cells of a picture that are in doubt. There must be some.
func (s Speaker) Unsure(cells []solver.Cell) string {
	return listing(Speaker{Printer: s.Printer}, "picture-unsure", cells, s.And, nil)[0]
}

// MaybeMisread says that a picture with no solution may have been read wrongly.
func (s Speaker) MaybeMisread() string { return s.Text("picture-maybe-misread") }

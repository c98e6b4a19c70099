package words

import (
	"slices"
	"strings"
	"time"

	"sudokubot/bot/internal/locale"
	"sudokubot/solver"
	"sudokubot/solver/generate"
	"sudokubot/solver/logic"
)

// Survey words what a survey of g, made under the time limit, adds to its count,
// a sentence a line. It names no digit of a unique puzzle's solution.
func (s Speaker) Survey(g solver.Grid, survey solver.Survey, limit time.Duration) []string {
	var lines []string
	switch settled := survey.Unsettled == nil; {
	case Several(survey) && (settled || len(survey.Unique) > 0):
		if lines = listing(s, "candidates-unique", survey.Unique, s.Or, nil); lines == nil {
			lines = []string{s.Text("candidates-no-unique")}
		}
	case g.Clues() == len(g):
		lines = []string{s.Text("candidates-finished")}
	case settled && len(survey.Unique) > 0:
		lines = []string{s.Text("candidates-solution")}
	}
	return append(lines, listing(s, "candidates-unsettled", survey.Unsettled, s.And, locale.Fill{"Limit": s.Duration(limit)})...)
}

// Several reports whether a survey proves that there is more than one solution.
func Several(survey solver.Survey) bool {
	return slices.ContainsFunc(survey.Digits[:], func(d solver.Digits) bool { return d.Len() > 1 })
}

// A Revision is the words for a puzzle that was made from a setter's own.
type Revision struct {
	Headline string
	Details  []string // short, to stand beside the headline
	Notes    []string // sentences on what could not be done
}

// Lines returns r with its headline and details on one line, and a line for each note.
func (s Speaker) Lines(r Revision) []string {
	heading := strings.Join(append([]string{r.Headline}, r.Details...), s.Text("detail-separator"))
	return append([]string{heading}, r.Notes...)
}

// Completion words a draft's completion, which was made under the time limit
// and aimed for the level, if that is not nil.
func (s Speaker) Completion(c generate.Completion, aim *logic.Level, limit time.Duration) Revision {
	r := s.revision(c.Puzzle, c.Symmetry, "complete-nothing", listing(s, "complete-added", c.Added, s.And, nil))
	if aim != nil {
		r.Details = append(r.Details, s.Level(c.Level))
		if c.Level != *aim {
			r.Notes = append(r.Notes, s.Fill("complete-missed", locale.Fill{"Level": s.Level(*aim)}))
		}
	}
	if c.TimedOut {
		r.Notes = append(r.Notes, s.Fill("complete-timed-out", locale.Fill{"Limit": s.Duration(limit)}))
	}
	return r
}

// Minimized words what is left of g once it has been minimized under a symmetry.
func (s Speaker) Minimized(g, result solver.Grid, symmetry generate.Symmetry) Revision {
	if symmetry == generate.Default {
		symmetry = generate.SymmetryOf(g)
	}
	unchanged := "minimize-nothing"
	if symmetry != generate.None {
		unchanged = "minimize-nothing-paired"
	}
	return s.revision(result, symmetry, unchanged, listing(s, "minimize-removed", Removed(g, result), s.And, nil))
}

// Removed returns the cells whose clues g has and result lacks.
func Removed(g, result solver.Grid) (cells []solver.Cell) {
	for c := range solver.Cell(len(g)) {
		if g[c] != result[c] {
			cells = append(cells, c)
		}
	}
	return cells
}

// revision is headed by the change, or by the key unchanged if there is none.
func (s Speaker) revision(result solver.Grid, symmetry generate.Symmetry, unchanged string, change []string) Revision {
	r := Revision{Headline: s.Text(unchanged), Details: []string{s.Plural("clue-total", result.Clues(), nil)}}
	if len(change) > 0 {
		r.Headline = change[0]
	}
	if symmetry != generate.None {
		r.Details = append(r.Details, s.Fill("with-symmetry", locale.Fill{"Symmetry": s.Symmetry(symmetry)}))
	}
	return r
}

// Symmetry names a symmetry other than the default.
func (s Speaker) Symmetry(symmetry generate.Symmetry) string {
	return s.Text("symmetry-" + symmetry.String())
}

// NotesOnSeveral returns what must be said before a count of several solutions for p.
func (s Speaker) NotesOnSeveral(p solver.Position) []string {
	if p.Marks == [81]solver.Digits{} {
		return nil
	}
	return []string{s.MarksLeftOut()}
}

package lesson

import (
	"sudokubot/render"
	"sudokubot/solver"
	"sudokubot/solver/logic"
)

// Board draws a step of the puzzle with those givens.
func Board(givens solver.Grid, s logic.Step) *render.Board {
	b := &render.Board{Givens: givens, Filled: s.Grid}
	switch s.Technique {
	case logic.FullHouse, logic.HiddenSingle, logic.NakedSingle:
		single(b, s)
		return b
	}
	for cell := range solver.Cell(81) {
		pencil(b, s, cell)
	}
	if len(s.Chains) == 0 {
		shade(b, s.Houses...)
		mark(b, render.Focus, s.Cells...)
		mark(b, render.Focus, s.Support...)
	}
	note(b, render.Pattern, s.Pattern...)
	note(b, render.Off, s.Extra...)
	for _, chain := range s.Chains {
		for _, link := range chain.Links {
			from, to := render.Pattern, render.Off
			if link.Strong {
				from, to = to, from
			}
			note(b, from, link.From)
			note(b, to, link.To)
			b.Arrows = append(b.Arrows, render.Arrow{From: link.From, To: link.To, Strong: link.Strong})
		}
	}
	note(b, render.Struck, s.Eliminate...)
	note(b, render.Chosen, s.Place...)
	return b
}

// single shows the digits that force a single, and only those pencil marks
// that bear on it.
func single(b *render.Board, s logic.Step) {
	placed := s.Place[0]
	if s.Technique == logic.NakedSingle {
		shade(b, placed.Cell.Row(), placed.Cell.Column(), placed.Cell.Box())
	} else {
		shade(b, s.Houses[0])
		for _, cell := range s.Houses[0].Cells() {
			pencil(b, s, cell)
		}
	}
	mark(b, render.Focus, s.Support...)
	b.Filled[placed.Cell], b.Marks[placed.Cell] = placed.Digit, render.Added
}

func pencil(b *render.Board, s logic.Step, cell solver.Cell) {
	for _, d := range s.Candidates[cell] {
		b.Notes[cell][d-1] = render.Pencil
	}
}

func shade(b *render.Board, houses ...solver.House) {
	for _, h := range houses {
		cells := h.Cells()
		mark(b, render.Shaded, cells[:]...)
	}
}

func mark(b *render.Board, m render.Mark, cells ...solver.Cell) {
	for _, cell := range cells {
		b.Marks[cell] = m
	}
}

func note(b *render.Board, n render.Note, candidates ...solver.Candidate) {
	for _, c := range candidates {
		b.Notes[c.Cell][c.Digit-1] = n
	}
}

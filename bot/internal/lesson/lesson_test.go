package lesson_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sudokubot/bot/internal/lesson"
	"sudokubot/bot/internal/locale"
	"sudokubot/render"
	"sudokubot/solver/generate"
	"sudokubot/solver/logic"
)

func TestEveryTechniqueHasAName(t *testing.T) {
	for technique := logic.FullHouse; !strings.HasPrefix(technique.String(), "Technique("); technique++ {
		if name := lesson.Name(locale.For(), technique); strings.Contains(name, "<no ") {
			t.Errorf("%v has no name", technique)
		}
	}
}

func TestLessonsShowTheirResult(t *testing.T) {
	p, rng := locale.For(), rand.New(rand.NewPCG(1, 2))
	seen := map[logic.Technique]bool{}
	for i := range 60 {
		g, err := generate.Puzzle(t.Context(), logic.Hard+logic.Level(i%3), rng)
		if err != nil {
			t.Fatal(err)
		}
		for step, err := range logic.Steps(t.Context(), g) {
			if err != nil {
				t.Fatal(err)
			}
			seen[step.Technique] = true
			why, board := lesson.Why(p, step), lesson.Board(g, step)
			if strings.Contains(why, "<no ") || strings.Contains(why, "  ") || strings.Count(why, ".") != 1 {
				t.Fatalf("%v in %v is worded %q", step.Technique, g, why)
			}
			for _, c := range step.Place {
				shown := board.Marks[c.Cell] == render.Added && board.Filled[c.Cell] == c.Digit || board.Notes[c.Cell][c.Digit-1] == render.Chosen
				if !shown || !strings.HasSuffix(why, lesson.Placement(p, c)+".") {
					t.Fatalf("%v in %v does not show %v: %q", step.Technique, g, c, why)
				}
			}
			for _, c := range step.Eliminate {
				if board.Notes[c.Cell][c.Digit-1] != render.Struck || len(step.Place) == 0 && !strings.Contains(why, c.Cell.String()) {
					t.Fatalf("%v in %v does not strike %v: %q", step.Technique, g, c, why)
				}
			}
		}
	}
	if len(seen) < 20 {
		t.Errorf("only %d techniques came up", len(seen))
	}
}

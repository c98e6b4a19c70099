package logic_test

import (
	"context"
	"fmt"
	"log"

	"sudokubot/solver"
	"sudokubot/solver/logic"
)

func ExampleRate() {
	g, err := solver.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if err != nil {
		log.Fatal(err)
	}
	r, err := logic.Rate(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(float64(r.Tenths)/10, r.Level(), r.Hardest)
	// Output: 1.2 easy hidden-single
}

// A hint is the steps up to the first that places a digit.
func ExampleSteps() {
	g, err := solver.Parse("4....619521.59.746965...823596..43...2....95483475961265.9.243...2.3.5.93.98.52.1")
	if err != nil {
		log.Fatal(err)
	}
	for s, err := range logic.Steps(context.Background(), g) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(s.Technique, s.Cells, "removes", s.Eliminate, "places", s.Place)
		if len(s.Place) > 0 {
			break
		}
	}
	// Output:
	// X
}

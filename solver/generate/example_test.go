package generate_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"sudokubot/solver/generate"
	"sudokubot/solver/logic"
)

func ExamplePuzzle() {
	g, err := generate.Puzzle(context.Background(), logic.Hard, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g)
	// Output: .34.7....86...1..95......76...61.....8.5.9.2.....82...62......34..1...97....2.56.
}

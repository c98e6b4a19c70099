package daily

import (
	"context"
	"time"

	"sudokubot/bot/internal/store"
	"sudokubot/solver"
)

var (
	ChooseRows   = chooseRows
	GenerateFrom = generateFrom
)

// Guarding returns a service with nothing but a guard on the given generated puzzles.
func Guarding(puzzles, solutions []solver.Grid) *Service {
	s := &Service{guard: newGuard(), clock: time.Now}
	for i := range puzzles {
		s.guard.put(store.Puzzle{
			Token: newToken(), Number: i, Closes: time.Now().Add(day),
			Prepared: store.Prepared{Givens: puzzles[i], Solution: solutions[i]},
		})
	}
	return s
}

// Add vets a puzzle and queues it.
func (s *Service) Add(ctx context.Context, place Place, g solver.Grid) (Added, error) {
	v, err := Vet(ctx, g, "", "")
	if err != nil {
		return Added{}, err
	}
	return s.Enqueue(ctx, place, v)
}

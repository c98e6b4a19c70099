// Package arena lends out the memory for counting tables, from one budget that
// the whole process shares.
//
// Where it can, it maps that memory from the system and unmaps it when it is
// freed. Tables then never linger as garbage, and an idle process holds none.
package arena

import (
	"context"
	"fmt"
	"unsafe"

	"golang.org/x/sync/semaphore"
)

const (
	// Alignment is that of every slice that Take returns: a cache line.
	Alignment = 64

	// Small arenas have their own share of the budget, so that a quick count
	// never queues behind long ones.
	smallSize   = 2 << 20
	smallBudget = 8 << 20
	largeBudget = 72 << 20
)

var (
	small = semaphore.NewWeighted(smallBudget)
	large = semaphore.NewWeighted(largeBudget)
)

// An Arena is a block of zeroed memory that is handed out in pieces.
type Arena struct {
	block  []byte
	used   int
	budget *semaphore.Weighted
}

// New waits until the budget has size bytes to spare, or ctx ends. The caller
// must call Free.
func New(ctx context.Context, size int) (*Arena, error) {
	budget := small
	switch {
	case size > largeBudget:
		return nil, fmt.Errorf("%d bytes are more than the whole budget", size)
	case size > smallSize:
		budget = large
	}
	if err := budget.Acquire(ctx, int64(size)); err != nil {
		return nil, err
	}
	block, err := allocate(size)
	if err != nil {
		budget.Release(int64(size))
		return nil, fmt.Errorf("allocate %d bytes: %w", size, err)
	}
	return &Arena{block: block, budget: budget}, nil
}

// Free ends the life of a and of every slice taken from it.
func (a *Arena) Free() {
	release(a.block)
	a.budget.Release(int64(len(a.block)))
	*a = Arena{}
}

// Take returns the next n elements of a, after padding to Alignment. It panics
// if they do not fit. The garbage collector does not scan an arena, which is
// why the elements can be numbers only.
func Take[T ~uint16 | ~[32]uint16](a *Arena, n int) []T {
	var element T
	start := (a.used + Alignment - 1) / Alignment * Alignment
	a.used = start + n*int(unsafe.Sizeof(element))
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(a.block[start:a.used]))), n)
}

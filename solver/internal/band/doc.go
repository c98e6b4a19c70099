// Package band counts a grid's solutions exactly, without listing them.
//
// A split says which three digits a box holds in each of its three lines. A
// box is fixed by its row split and its column split, which must cross: each
// row shares one digit with each column. A chute (a band or a stack) is valid
// when its three splits form a triple: no digit keeps to the same line.
//
// Once each stack has its triple of column splits, the bands no longer
// constrain each other. So the count is a sum, over one triple from each stack,
// of the product of the numbers of ways to fill the three bands.
//
// The three stacks play different parts in that sum. The triples of the lane
// stack are taken 32 at a time, as the lanes of a vector. For each such block
// and each band, a table gives the number of fillings for every pair of splits
// in the other two boxes. Then every triple of the outer stack meets every
// triple of the inner stack, at three look-ups and two multiplications a pair.
//
// Bands and stacks may swap roles. The code is written as if they had not.
package band

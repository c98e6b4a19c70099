//go:build !amd64 || purego

package search

func (b *board) propagate() bool { return b.propagatePortable() }

func (b *board) bestRank() rank { return b.bestRankPortable() }

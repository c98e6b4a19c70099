// Package chat is the seam between the bot and a chat service: the [Request]
// that an adapter hands in, the [Reply] that it gets back, and their parts. It
// holds data only. Package bot has an alias of each name that every adapter needs.
package chat

package hint

import (
	"hash/crc32"
	"math/big"

	"sudokubot/bot/internal/command"
)

// A move is what a button of a walk asks for. A position always gets the same
// hint, so a button need not hold the hint itself.
type move struct {
	way   way  // which of the position's hints is meant
	stage int  // the stage of it to show, unless then is set
	then  turn // what to do once it has been followed
	owner int  // the [ownerOf] the call that made the button
}

// A way is a set of options for finding a hint.
type way int

const (
	skipSingles way = 1 << iota
	deadEnd         // the search has failed once, and is not made again
)

// A turn leaves a hint behind.
type turn int

const (
	nextHint   turn = iota + 1
	nextStep        // the next hint, past the stages that only point to it
	nextSkip        // the next hint, skipping singles
	fillInRest      // follow hints to the end, as long as they are singles
)

// A packed position leaves room for three characters, so a move is one number in
// base 62, made of an owner, a way, and a turn or else a stage.
const (
	ways       = 4
	targets    = 128
	owners     = 62 * 62 * 62 / (ways * targets)
	firstStage = int(fillInRest) + 1 // the target of stage 0
)

// ownerOf returns 0 if only the sender sees the call's replies, and otherwise a
// short hash of who they are. It keeps out slips, not forgeries.
func ownerOf(c *command.Call) int {
	if !c.Public() {
		return 0
	}
	return 1 + int(crc32.ChecksumIEEE([]byte(c.Req.From.ID))%(owners-1))
}

func (m move) String() string {
	target := int(m.then)
	if m.then == 0 {
		target = min(firstStage+m.stage, targets-1)
	}
	return big.NewInt(int64((m.owner*ways+int(m.way))*targets + target)).Text(62)
}

func parseMove(s string) (m move, ok bool) {
	number, ok := new(big.Int).SetString(s, 62)
	if !ok || len(s) > 3 || number.Sign() < 0 {
		return m, false
	}
	n := int(number.Int64())
	m.owner, m.way = n/targets/ways, way(n/targets%ways)
	if target := n % targets; target < firstStage {
		m.then = turn(target)
	} else {
		m.stage = target - firstStage
	}
	return m, true
}

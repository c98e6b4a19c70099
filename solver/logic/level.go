package logic

import (
	"fmt"
	"strings"
)

// A Level is a band of ratings. The zero value is [Easy].
type Level uint8

// The levels, in order.
const (
	Easy    Level = iota // under 1.5
	Medium               // under 2.5
	Hard                 // under 5.0
	Expert               // under 7.5
	Extreme              // 7.5 or more
)

var levelNames = [...]string{"easy", "medium", "hard", "expert", "extreme"}

// String returns the level's name in lower case, such as "easy". A number
// past [Extreme] gives "Level(5)" or the like.
func (l Level) String() string {
	if l > Extreme {
		return fmt.Sprintf("Level(%d)", uint8(l))
	}
	return levelNames[l]
}

// ParseLevel returns the level with the given name, in any letter case.
func ParseLevel(name string) (Level, error) {
	for l, known := range levelNames {
		if strings.EqualFold(name, known) {
			return Level(l), nil
		}
	}
	return 0, fmt.Errorf("level %q is not one of %s", name, strings.Join(levelNames[:], ", "))
}

func levelAt(tenths int) Level {
	switch {
	case tenths < 15:
		return Easy
	case tenths < 25:
		return Medium
	case tenths < 50:
		return Hard
	case tenths < 75:
		return Expert
	}
	return Extreme
}

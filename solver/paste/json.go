package paste

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"sudokubot/solver"
	"sudokubot/solver/paste/internal/lzstring"
)

// What the formats that hold JSON have in common.

// unpackLimit returns how much may be unpacked from so many bytes. Real puzzles
// grow about tenfold, and the ratio keeps the time linear in the input.
func unpackLimit(packed int) int { return min(24*packed, 128<<10) }

// lzWithSpaces is the rest of lz-string data in which each '+' became a space.
var lzWithSpaces = regexp.MustCompile(`^( +[A-Za-z0-9+/%=]+)+`)

// readLZ unpacks lz-string data and passes it to read.
func readLZ(data string, read func(text string) Item) Item {
	const commasPerByte = 4 // each costs far more to read than other text
	if text, ok := unpackLZ(data); ok && strings.Count(text, ",") <= commasPerByte*len(data) {
		return read(text)
	}
	return faulty(DamagedCode)
}

// unpackLZ returns the object in data. Some apps fold the "//" in an address to
// "/", so it tries doubling each slash before any damage, nearest first.
func unpackLZ(data string) (text string, ok bool) {
	limit, tries := unpackLimit(len(data)), 24
	try := func(data string) (sound int) {
		var err error
		text, sound, err = lzstring.Decode(data, limit)
		// Damage may pass for an end mark.
		ok = err == nil && strings.HasSuffix(strings.TrimSpace(text), "}")
		if tries -= 1 + len(text)/(8*len(data)+1); errors.Is(err, lzstring.ErrTooLarge) {
			tries = 0
		}
		return sound
	}
	sound := try(data)
	for base, slash := data, sound; !ok && tries > 0; {
		if slash = strings.LastIndexByte(base[:slash], '/'); slash >= 0 {
			mended := base[:slash] + "/" + base[slash:]
			if n := try(mended); n > sound+1 {
				data, sound = mended, n
			}
		} else if base != data { // that got further, so look for another fold
			base, slash = data, sound
		} else {
			break
		}
	}
	return text, ok
}

// decodeJSON is [json.Unmarshal] for text of a size that a puzzle may have,
// since each item of a list takes far more memory than text.
func decodeJSON[T any](data []byte) (v T, ok bool) {
	const mostItems = 12_000
	if bytes.Count(data, []byte(",")) > mostItems {
		return v, false
	}
	err := json.Unmarshal(data, &v)
	return v, err == nil
}

// An object is a JSON object whose values are yet to be decoded.
type object map[string]json.RawMessage

// has reports whether the value at key is there, and is not false or empty.
func (o object) has(key string) bool {
	switch string(bytes.Join(bytes.Fields(o[key][:min(len(o[key]), 64)]), nil)) {
	case "", "null", "false", "[]", "{}", `""`:
		return false
	}
	return true
}

// text returns the string or number at key, a list of them as lines, or "".
func (o object) text(key string) string {
	if list, ok := decodeJSON[[]scalar](o[key]); ok {
		texts := make([]string, len(list))
		for i, s := range list {
			texts[i] = string(s)
		}
		return strings.Join(texts, "\n")
	}
	s, _ := decodeJSON[scalar](o[key])
	return string(s)
}

// A scalar is a JSON string or number as text. Any other value is empty.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(s))
	}
	if data[0] == '-' || isDigit(rune(data[0])) {
		*s = scalar(bytes.TrimSuffix(data, []byte(".0")))
	}
	return nil
}

// digit returns 0 for a blank, and false for what is neither that nor a digit.
func (s scalar) digit() (uint8, bool) {
	if len(s) == 1 && isDigit(rune(s[0])) {
		return s[0] - '0', true
	}
	return 0, s == "" || s == "." || s == " "
}

func marksOf(list []scalar) (marks solver.Digits) {
	for _, s := range list {
		d, _ := s.digit()
		marks = marks.With(d)
	}
	return marks
}

// nineByNine returns the cells of nine rows of nine, or else nil and the fault.
func nineByNine[T any](rows [][]T) ([]T, Item) {
	switch {
	case len(rows) == 0:
		return nil, faulty(DamagedCode)
	case slices.ContainsFunc(rows, func(row []T) bool { return len(row) != len(rows) }):
		return nil, faulty(UnreadableLink)
	case len(rows) != 9:
		return nil, otherSize(len(rows))
	}
	return slices.Concat(rows...), Item{}
}

func boxOf(c int) int { return c/27*3 + c%9/3 }

// areBoxes reports whether regions, which list their cells, are the nine boxes in any order.
func areBoxes(regions [][]int) bool {
	var seen [81]bool
	for _, region := range regions {
		for _, c := range region {
			if len(region) != 9 || c < 0 || c >= 81 || seen[c] || boxOf(c) != boxOf(region[0]) {
				return false
			}
			seen[c] = true
		}
	}
	return !slices.Contains(seen[:], false)
}

// areBoxPairs is areBoxes for JSON that gives each cell as [row, column] from 0.
func areBoxPairs(data []byte) bool {
	pairs, ok := decodeJSON[[][][2]uint8](data)
	regions := make([][]int, len(pairs))
	for i, region := range pairs {
		for _, pair := range region {
			regions[i], ok = append(regions[i], 9*int(pair[0])+int(pair[1])), ok && pair[1] < 9
		}
	}
	return ok && areBoxes(regions)
}

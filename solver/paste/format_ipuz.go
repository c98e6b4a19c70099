package paste

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"
	"unicode/utf8"

	"sudokubot/solver"
)

// An ipuz file is a JSON object, whose "kind" may come after its cells. So the
// lines of any object wait for its end, and go on as they came if it is not ipuz.
type document struct {
	lines  []numberedLine
	size   int
	depth  int  // of braces
	quoted bool // within a string
	ipuz   bool
}

type numberedLine struct {
	number int
	text   string
}

// longestDocument is in bytes, each line counting a few more for its upkeep.
const longestDocument = 128 << 10

var opensObject = regexp.MustCompile(`\{\s*(?:"|$)`)

// add holds l if it is part of an object, and reports whether that is over.
func (d *document) add(l numberedLine) (held, over bool) {
	text := l.text
	if len(d.lines) == 0 {
		brace := strings.IndexByte(text, '{')
		if brace < 0 || !opensObject.MatchString(text[brace:min(brace+40, len(text))]) {
			return false, false
		}
		text = text[brace:]
	}
	d.lines, d.size = append(d.lines, l), d.size+len(l.text)+16
	d.ipuz = d.ipuz || strings.Contains(text, "ipuz.org")
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			d.quoted = !d.quoted
		case d.quoted && c == '\\':
			i++
		case !d.quoted && c == '{':
			d.depth++
		case !d.quoted && c == '}':
			d.depth--
		}
	}
	return true, d.depth <= 0 || d.size > longestDocument
}

var ipuzKind = regexp.MustCompile(`ipuz\.org[\\/]+(?:sudoku[\\/]+)?(\w*sudoku|latinsquare)`)

// trailingComma is the usual slip in JSON that was edited by hand.
var trailingComma = regexp.MustCompile(`,(\s*[\]}])`)

var ipuzVariants = map[string]Rules{
	"diagonalsudoku": diagonal, "hypersudoku": windoku, "killersudoku": killer, "jigsawsudoku": irregular,
	"latinsquare": latinSquare, "greaterthansudoku": inequalities,
}

// take empties d. If it held an ipuz Sudoku it returns that, and the text before
// and after it as two lines. Otherwise it returns the lines that it held.
func (d *document) take() (lines []numberedLine, item Item, ok bool) {
	lines, ipuz := d.lines, d.ipuz
	if *d = (document{}); !ipuz {
		return lines, Item{}, false
	}
	texts := make([]string, len(lines))
	for i, l := range lines {
		if texts[i] = l.text; !utf8.ValidString(l.text) {
			texts[i] = decodeLegacy(l.text)
		}
	}
	text := strings.Join(texts, "\n")
	kinds := ipuzKind.FindAllStringSubmatch(text, -1)
	if kinds == nil {
		return lines, Item{}, false
	}
	var rules Rules
	for _, kind := range kinds {
		rules |= cmp.Or(ipuzVariants[kind[1]], otherRules.when(kind[1] != "sudoku"))
	}
	text = trailingComma.ReplaceAllString(text, "$1")
	start := strings.IndexByte(text, '{')
	decoder := json.NewDecoder(strings.NewReader(text[start:]))
	var data json.RawMessage
	after := ""
	if decoder.Decode(&data) == nil {
		after = text[start+len(data):]
	}
	if item = ipuzJSON(data, rules); item.is(DamagedCode) { // its shape may still tell
		return lines, Item{}, false
	}
	return []numberedLine{{lines[0].number, text[:start]}, {lines[len(lines)-1].number, after}}, item, true
}

// An ipuzCell is a value, a list of guesses, or an object with a value and a style.
type ipuzCell struct {
	value  scalar
	marks  solver.Digits
	styled bool
}

func (c *ipuzCell) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '[':
		guesses, _ := decodeJSON[[]scalar](data)
		c.marks = marksOf(guesses)
	case '{':
		o, _ := decodeJSON[object](data)
		c.value, c.styled = scalar(cmp.Or(o.text("given"), o.text("value"), o.text("cell"))), o.has("style")
	default:
		return c.value.UnmarshalJSON(data)
	}
	return nil
}

func ipuzJSON(data []byte, rules Rules) Item {
	puzzle, _ := decodeJSON[object](data)
	rules |= killer.when(puzzle.has("cages")) | extraRegions.when(rules == 0 && puzzle.has("zones"))
	rows, _ := decodeJSON[[][]ipuzCell](puzzle["puzzle"])
	cells, item := nineByNine(rows)
	if item.is(UnreadableLink) {
		item = faulty(DamagedCode)
	}
	if cells != nil {
		var p solver.Position
		for c, cell := range cells {
			d, ok := cell.value.digit()
			p.Givens[c] = d
			rules |= otherRules.when(!ok && string(cell.value) != puzzle.text("empty")) | drawings.when(rules == 0 && cell.styled)
		}
		rows, _ = decodeJSON[[][]ipuzCell](puzzle["saved"])
		cells, _ = nineByNine(rows)
		for c, cell := range cells {
			p.Entries[c], _ = cell.value.digit()
			p.Marks[c] = cell.marks
		}
		item = ItemOf(p)
	}
	return item.titled(puzzle.text("title"), puzzle.text("author")).under(rules)
}

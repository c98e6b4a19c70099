package paste

import (
	"cmp"
	"net/url"
	"path"
	"strings"

	"sudokubot/solver"
)

// Link returns an address that opens g in a web player, at present Sudoku
// Exchange. [Find] reads it back.
func Link(g solver.Grid) string {
	return "https://sudokuexchange.com/play/?s=" + strings.ReplaceAll(g.String(), ".", "0")
}

// readLink reads an address, if it is that of a known player.
func readLink(address string) (Item, bool) {
	if _, rest, ok := strings.Cut(address, "://"); ok {
		address = rest
	}
	address, _, _ = strings.Cut(address, "#")
	host, address, _ := strings.Cut(address, "/")
	page, rawQuery, _ := strings.Cut(address, "?")
	host = "." + strings.ToLower(host[strings.LastIndexByte(host, ':')+1:])
	at := func(domain string) bool { return strings.HasSuffix(host, "."+domain) }
	query := func(key string) string {
		values, _ := url.ParseQuery(rawQuery) // it returns the parameters that are well formed
		return values.Get(key)
	}
	var cells string
	switch {
	case at("sudokuexchange.com"):
		cells = query("s")
	case at("sudoku.coach"):
		cells = path.Base(page)
	case at("sudokuwiki.org"):
		if page == "" || strings.EqualFold(page, "sudoku.htm") { // its other pages are for variants
			cells = query("bd")
		}
	case at("sudokupad.app"), at("app.crackingthecryptic.com"):
		cells = unpack(strings.TrimRight(cmp.Or(query("puzzleid"), path.Base(page)), ".!?:*_~"))
	case at("f-puzzles.com"), strings.HasPrefix(page, "penpa-edit"):
	default:
		return Item{}, false
	}
	return linkItem(group(strings.TrimRight(cells, "!?:~"))), true
}

func linkItem(cells group) Item {
	if len(cells) < 20 || cells.strays() > mostStrays {
		return Item{Fault: &Fault{Kind: UnreadableLink}}
	}
	item := runItem(trimRun(cells))
	if item.Fault != nil && item.Fault.Kind == CellCount {
		item.Fault.Kind = LinkCellCount
	}
	return item
}

// unpack returns the digits of SudokuPad's "scf" form, in which a character
// stands for a digit and up to five zeros after it. Any other id is returned as it is.
func unpack(id string) string {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	packed, ok := strings.CutPrefix(id, "scf")
	if !ok || len(packed) < 12 { // a short name, which only the site can look up
		return id
	}
	var digits strings.Builder
	for _, r := range packed {
		i := strings.IndexRune(alphabet, r)
		if i < 0 {
			return id
		}
		digits.WriteString(alphabet[i%10:][:1] + "00000"[:i/10])
	}
	return digits.String()
}

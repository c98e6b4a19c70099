package logic

import (
	"slices"

	"sudokubot/solver"
)

// bugs finds the steps that avoid a bivalue universal grave, lowest rating first.
func bugs(b *board, r rung, yield func(*Step) bool) {
	p, ok := b.grave()
	if !ok {
		return
	}
	var steps []*Step
	if s := p.oneCellOrDigit(); s != nil {
		s.Digits = p.digits.list()
		steps = append(steps, s)
	}
	for _, s := range slices.Concat(steps, p.lockedDigits(), p.nakedSubsets(false)) {
		s.tenths = r.tenths + 1 + len(s.Support)
		if s.Form == Type1 {
			s.tenths = r.tenths
			s.Pattern = b.candidates(houseSet[p.roof.first().Box()].minus(p.roof), p.digits)
		}
		if !yield(p.complete(s, r.technique, p.roof.list())) {
			return
		}
	}
}

// grave looks for the candidates without which each blank would have two
// digits, and each digit two places in a house or none. Any solution of what
// remains would have a twin, which takes the other digit in every cell.
func (b *board) grave() (p *deadly, ok bool) {
	p = &deadly{b: b}
	crowded := b.blanks.minus(b.withCount(2))
	for h := range solver.House(27) {
		for d := range allDigits.all() {
			if b.slots[h][d].len() <= 2 {
				continue
			}
			switch suspects := b.placesIn(h, d).and(crowded); suspects.len() {
			case 0:
				return nil, false
			case 1:
				p.addExtra(suspects.first(), 1<<d)
			}
		}
	}
	rest := *b
	for c := range b.blanks.all() {
		if p.plain(c).len() != 2 {
			return nil, false
		}
		for d := range p.extra[c].all() {
			rest.remove(c, d)
		}
	}
	for _, house := range &rest.slots {
		for _, slots := range house {
			if slots != 0 && slots.len() != 2 {
				return nil, false
			}
		}
	}
	return p, !p.roof.empty()
}

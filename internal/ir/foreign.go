package ir

import (
	"cmp"
	"fmt"
	"strconv"
)

// CLayout is the layout of a Struct that C gives other than the natural one.
type CLayout struct {
	Size, Align int64
	// Offsets and Aligns have an entry for each field. A field may be aligned more or less than its type.
	Offsets, Aligns []int64
	// IsUnion says that the fields overlap. They only give the type its ABI: code converts the address of
	// such a struct to reach one, and never names a field or makes one from parts.
	IsUnion bool
}

// CText defines a function that has no Body by a C expression: see package ctext.
type CText struct {
	Name, Text string
	// ByAddress marks the parameters that are addresses of what the text takes as values.
	ByAddress []bool
}

// ForeignName is the name of a function that has no Body, as its C code or its declaration has it.
func (f *Func) ForeignName() string {
	if f.Text != nil {
		return f.Text.Name
	}
	return cmp.Or(f.Symbol, f.Name)
}

// IsOverlaid reports a union of C's.
func (t *Type) IsOverlaid() bool { return t.C != nil && t.C.IsUnion }

// cLayoutText writes `c(SIZE ALIGN, OFFSET ALIGN, ...)`, or `cunion(...)`.
func cLayoutText(l *CLayout) string {
	if l == nil {
		return ""
	}
	text := " c("
	if l.IsUnion {
		text = " cunion("
	}
	text += fmt.Sprint(l.Size, l.Align)
	for i, offset := range l.Offsets {
		text += fmt.Sprint(", ", offset, l.Aligns[i])
	}
	return text + ")"
}

func (p *parser) cLayout(isUnion bool) *CLayout {
	l := &CLayout{IsUnion: isUnion}
	p.enclosed('(', ')', func() {
		if n, align := int64(p.number()), int64(p.number()); l.Align == 0 {
			l.Size, l.Align = n, max(align, 1)
		} else {
			l.Offsets, l.Aligns = append(l.Offsets, n), append(l.Aligns, align)
		}
	})
	return l
}

func foreignText(f *Func) string {
	text := wordIf(f.Library != "", "library "+strconv.Quote(f.Library))
	if f.Text != nil {
		text += " text " + strconv.Quote(f.Text.Text)
		for i, byAddress := range f.Text.ByAddress {
			text += wordIf(byAddress, "byaddress "+strconv.Itoa(i))
		}
	}
	return text
}

func (p *parser) foreignAttribute(f *Func) bool {
	switch {
	case p.acceptWord("library"):
		f.Library = p.expect(stringToken).text
	case p.acceptWord("text"):
		f.Text = &CText{Name: f.Name, Text: p.expect(stringToken).text, ByAddress: make([]bool, len(f.Sig.Params))}
		for p.acceptWord("byaddress") {
			if i := p.number(); i < len(f.Text.ByAddress) {
				f.Text.ByAddress[i] = true
			}
		}
	default:
		return false
	}
	return true
}

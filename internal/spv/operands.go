package spv

import "encoding/binary"

// Cursor follows the operands of one instruction and says of which kind the next is.
type Cursor struct {
	rest []Param
	// pending are what an enumerant or a pair has put before the rest.
	pending []Param
}

// Operands returns a cursor at the first operand of an instruction.
func (e *Entry) Operands() Cursor { return Cursor{rest: e.Params()} }

// Next moves on by one operand and returns its kind, which is never a pair. It reports false if no more may come.
func (c *Cursor) Next() (Kind, bool) {
	list := &c.pending
	if len(*list) == 0 {
		list = &c.rest
	}
	if len(*list) == 0 {
		return 0, false
	}
	p := (*list)[0]
	if p.Quantifier != Repeated {
		*list = (*list)[1:]
	}
	if p.Kind.Category() == Pairs {
		halves := part(params[:], kinds[p.Kind].params)
		c.Expect(halves[1:])
		return halves[0].Kind, true
	}
	return p.Kind, true
}

// Took tells the cursor the value of the operand that Next gave, because an enumerant may have operands of its own.
func (c *Cursor) Took(k Kind, value uint32) {
	switch k.Category() {
	case Literals:
		if k == KindLiteralSpecConstantOpInteger {
			if e := Op(value).Entry(); e != nil && e.HasType() {
				c.rest = e.Params()[2:]
			}
		}
	case ValueEnum:
		if e := k.ByValue(value); e != nil {
			c.Expect(e.Params())
		}
	case BitEnum:
		list := k.Entries()
		for i := len(list) - 1; i >= 0 && value != 0; i-- {
			if list[i].Value&value != 0 {
				c.Expect(list[i].Params())
			}
		}
	}
}

// Expect puts operands before those that are due.
func (c *Cursor) Expect(list []Param) {
	if len(c.pending) > 0 {
		list = append(list[:len(list):len(list)], c.pending...)
	}
	c.pending = list
}

// Complete reports whether the instruction may end here.
func (c *Cursor) Complete() bool {
	lacks := func(list []Param) bool { return len(list) > 0 && list[0].Quantifier == Once }
	return !lacks(c.pending) && !lacks(c.rest)
}

// AppendString appends the words of a literal string.
func AppendString(words []uint32, text string) []uint32 {
	for ; len(text) >= 4; text = text[4:] {
		words = append(words, uint32(text[0])|uint32(text[1])<<8|uint32(text[2])<<16|uint32(text[3])<<24)
	}
	var last [4]byte
	copy(last[:], text)
	return append(words, binary.LittleEndian.Uint32(last[:]))
}

// StringWords counts the words of the literal string that words start with.
func StringWords(words []uint32) int {
	for i, w := range words {
		if w>>24 == 0 {
			return i + 1
		}
	}
	return len(words)
}

// ReadString returns the literal string that words start with.
func ReadString(words []uint32) string {
	var text []byte
	for _, w := range words[:StringWords(words)] {
		for ; w&0xFF != 0; w >>= 8 {
			text = append(text, byte(w))
		}
	}
	return string(text)
}

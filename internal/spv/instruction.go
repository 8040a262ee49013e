package spv

import "iter"

// Instruction is the words of one instruction of a module.
type Instruction []uint32

// Instructions yields the instructions that words hold, up to any that is cut short.
func Instructions(words []uint32) iter.Seq[Instruction] {
	return func(yield func(Instruction) bool) {
		for rest := words; len(rest) > 0; {
			n := int(rest[0] >> 16)
			if n == 0 || n > len(rest) || !yield(rest[:n:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// Op returns the opcode.
func (inst Instruction) Op() Op { return Op(inst.Word(0)) }

// Word returns word i, or zero if there are not so many.
func (inst Instruction) Word(i int) uint32 {
	if i < len(inst) {
		return inst[i]
	}
	return 0
}

// Operands yields the kind and the words of each operand of an instruction that e describes.
// Words that the grammar does not expect are literal integers.
func (inst Instruction) Operands(e *Entry) iter.Seq2[Kind, []uint32] {
	return func(yield func(Kind, []uint32) bool) {
		c := e.Operands()
		for rest := inst[1:]; len(rest) > 0; {
			kind, expected := c.Next()
			n := 1
			switch {
			case !expected:
				kind = KindLiteralInteger
			case kind == KindLiteralString:
				n = StringWords(rest)
			case kind == KindLiteralContextDependentNumber:
				n = len(rest)
			}
			if !yield(kind, rest[:n]) {
				return
			}
			c.Took(kind, rest[0])
			rest = rest[n:]
		}
	}
}

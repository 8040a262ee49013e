package spv

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/x448/float16"
)

// Disassemble returns a valid module as text that spirv-as takes, in the style of spirv-dis.
func Disassemble(words []uint32) []byte {
	d := &disassembler{defs: map[uint32]Instruction{}, names: map[uint32]string{}, taken: map[string]int{}}
	for inst := range Instructions(words[HeaderWords:]) {
		if e := inst.Op().Entry(); e != nil && e.HasResult() {
			d.defs[inst.result(e)] = inst
		}
		d.chooseName(inst)
	}
	d.text = fmt.Appendf(nil, "; SPIR-V\n; Version: %v\n; Generator: slango\n; Bound: %d\n; Schema: 0\n", Version(words[1]>>8), words[3])
	for inst := range Instructions(words[HeaderWords:]) {
		d.instruction(inst)
	}
	return d.text
}

type disassembler struct {
	text  []byte
	defs  map[uint32]Instruction
	names map[uint32]string
	// taken has, for each name in use, the next suffix to try on it.
	taken map[string]int
}

func (inst Instruction) result(e *Entry) uint32 {
	if e.HasType() {
		return inst.Word(2)
	}
	return inst.Word(1)
}

func (d *disassembler) put(parts ...string) {
	for _, part := range parts {
		d.text = append(d.text, part...)
	}
}

func (d *disassembler) instruction(inst Instruction) {
	const opcodeColumn = 15
	e := inst.Op().Entry()
	if e == nil {
		d.put(strings.Repeat(" ", opcodeColumn-1))
		for _, word := range inst {
			d.text = fmt.Appendf(d.text, " !%#x", word)
		}
		d.put("\n")
		return
	}
	var result string
	if e.HasResult() {
		result = "%" + d.name(inst.result(e)) + " = "
	}
	d.put(strings.Repeat(" ", max(0, opcodeColumn-len(result))), result, e.Name())
	if inst.Op() == OpSwitch {
		d.cases(inst)
	} else {
		for kind, words := range inst.Operands(e) {
			if kind != KindIdResult {
				d.put(" ", d.operand(inst, kind, words))
			}
		}
	}
	d.put("\n")
}

// cases prints the operands of a switch, whose literals are as wide as its selector.
func (d *disassembler) cases(inst Instruction) {
	d.put(" %", d.name(inst[1]), " %", d.name(inst[2]))
	t := d.defs[d.defs[inst[1]].Word(1)]
	n := max(1, int(t.Word(2)/32))
	for rest := inst[3:]; len(rest) > n; rest = rest[n+1:] {
		d.put(" ", number(t, rest[:n]), " %", d.name(rest[n]))
	}
}

func (d *disassembler) operand(inst Instruction, kind Kind, words []uint32) string {
	value := words[0]
	switch kind.Category() {
	case IDs:
		return "%" + d.name(value)
	case ValueEnum:
		return kind.NameOf(value)
	case BitEnum:
		names := []string{kind.NameOf(value & -value)}
		for value &= value - 1; value != 0; value &= value - 1 {
			names = append(names, kind.NameOf(value&-value))
		}
		return strings.Join(names, "|")
	}
	switch kind {
	case KindLiteralString:
		return `"` + strings.ReplaceAll(strings.ReplaceAll(ReadString(words), `\`, `\\`), `"`, `\"`) + `"`
	case KindLiteralContextDependentNumber:
		return number(d.defs[inst[1]], words)
	case KindLiteralFloat:
		return number(Instruction{uint32(OpTypeFloat), 0, 32}, words)
	case KindLiteralSpecConstantOpInteger:
		return strings.TrimPrefix(Op(value).String(), "Op")
	case KindLiteralExtInstInteger:
		if set := d.defs[inst[3]]; len(set) > 2 {
			switch ReadString(set[2:]) {
			case GLSLSet:
				return GLSL(value).String()
			case DebugInfoSet:
				return DebugInst(value).String()
			}
		}
	}
	return strconv.FormatUint(uint64(value), 10)
}

// number prints a literal of the scalar type t.
func number(t Instruction, words []uint32) string {
	bits, width := uint64(words[0]), t.Word(2)
	if len(words) > 1 {
		bits |= uint64(words[1]) << 32
	}
	switch {
	case t.Op() == OpTypeFloat && width == 16:
		return float(float64(float16.Frombits(uint16(bits)).Float32()), bits, 10, 5)
	case t.Op() == OpTypeFloat && width == 32:
		return float(float64(math.Float32frombits(uint32(bits))), bits, 23, 8)
	case t.Op() == OpTypeFloat:
		return float(math.Float64frombits(bits), bits, 52, 11)
	case t.Word(3) == 0:
		return strconv.FormatUint(bits, 10)
	case width == 64:
		return strconv.FormatInt(int64(bits), 10)
	}
	return strconv.Itoa(int(int32(bits)))
}

// float prints f, which has the given bits and counts of them. What is not normal is in hexadecimal,
// and infinities and NaNs have the exponent after the largest.
func float(f float64, bits uint64, fractionBits, exponentBits int) string {
	fraction, exponent := bits&(1<<fractionBits-1), bits>>fractionBits&(1<<exponentBits-1)
	switch {
	case exponent == 1<<exponentBits-1:
		digits := strings.TrimRight(fmt.Sprintf(".%013x", fraction<<(52-fractionBits)), ".0")
		return fmt.Sprintf("%s0x1%sp+%d", "-"[:bits>>(fractionBits+exponentBits)&1], digits, 1<<(exponentBits-1))
	case exponent == 0 && fraction != 0:
		return strconv.FormatFloat(f, 'x', -1, 64)
	}
	width := 32
	if fractionBits > 23 {
		width = 64
	}
	if size := math.Abs(f); size >= 1e-4 && size < 1e9 {
		return strconv.FormatFloat(f, 'f', -1, width)
	}
	return strconv.FormatFloat(f, 'g', -1, width)
}

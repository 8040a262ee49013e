package spv

import (
	"strconv"
	"strings"
)

func (d *disassembler) name(id uint32) string {
	if name, ok := d.names[id]; ok {
		return name
	}
	return strconv.FormatUint(uint64(id), 10)
}

// chooseName names an id by its OpName, by the built-in that it is, or by the type or constant that it is.
func (d *disassembler) chooseName(inst Instruction) {
	id := inst.Word(1)
	switch inst.Op() {
	case OpName:
		d.give(id, ReadString(inst[2:]))
	case OpDecorate:
		if Decoration(inst.Word(2)) == DecorationBuiltIn {
			d.give(id, "gl_"+BuiltIn(inst.Word(3)).String())
		}
	case OpConstantTrue:
		d.give(inst[2], "true")
	case OpConstantFalse:
		d.give(inst[2], "false")
	case OpConstant:
		d.give(inst[2], d.name(id)+"_"+strings.ReplaceAll(number(d.defs[id], inst[3:]), "-", "n"))
	default:
		d.give(id, d.typeName(inst))
	}
}

func (d *disassembler) typeName(inst Instruction) string {
	count := func(i int) string { return strconv.Itoa(int(inst.Word(i))) }
	byWidth := func(names ...string) string { return names[min(inst.Word(2)/16, 3)] }
	switch inst.Op() {
	case OpTypeVoid:
		return "void"
	case OpTypeBool:
		return "bool"
	case OpTypeInt:
		if inst.Word(3) == 0 {
			return byWidth("uchar", "ushort", "uint", "ulong")
		}
		return byWidth("char", "short", "int", "long")
	case OpTypeFloat:
		return byWidth("fp8", "half", "float", "double")
	case OpTypeVector:
		return "v" + count(3) + d.name(inst.Word(2))
	case OpTypeMatrix:
		return "mat" + count(3) + d.name(inst.Word(2))
	case OpTypeArray:
		return "_arr_" + d.name(inst.Word(2)) + "_" + d.name(inst.Word(3))
	case OpTypeRuntimeArray:
		return "_runtimearr_" + d.name(inst.Word(2))
	case OpTypePointer:
		return "_ptr_" + StorageClass(inst.Word(2)).String() + "_" + d.name(inst.Word(3))
	case OpTypeStruct:
		return "_struct_" + count(1)
	}
	return ""
}

// give makes a name legal and unique, and gives it to an id that has none.
func (d *disassembler) give(id uint32, name string) {
	if _, named := d.names[id]; named || name == "" {
		return
	}
	stem := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, name)
	if stem[0] <= '9' {
		stem = "_" + stem
	}
	for name = stem; d.isTaken(name); d.taken[stem]++ {
		name = stem + "_" + strconv.Itoa(d.taken[stem])
	}
	d.names[id], d.taken[name] = name, 0
}

func (d *disassembler) isTaken(name string) bool {
	_, taken := d.taken[name]
	return taken
}

package interp

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// computation compiles an instruction that makes a value out of values. Values never change, so one that
// is only a view of another's bytes shares its slot.
func (c *compiler) computation(in *ir.Inst) {
	t := in.Type
	switch {
	case c.uses[in.ID] == 0:
	case in.Op == ir.OpExtract:
		c.values[in.ID].at = c.use(in.Args[0]) + int32(in.Args[0].Type.Offset(int(in.Imm)))
	case in.Op == ir.OpBitcast, in.Op == ir.OpConvert && keepsBits(in.Args[0].Type, t):
		c.values[in.ID].at = c.use(in.Args[0])
	case in.Op == ir.OpZero:
		c.emit(instr{op: opClear, dst: c.define(in), c: sizeOf(t)})
	case in.Op == ir.OpMake:
		dst := c.define(in)
		for i, part := range in.Args {
			c.move(dst+int32(t.Offset(i)), c.use(part), sizeOf(part.Type))
		}
	case in.Op == ir.OpPack:
		dst := c.define(in)
		c.emit(instr{op: opSet32, dst: dst, c: int32(in.Imm) + 1})
		c.move(dst+int32(t.Offset(int(in.Imm))), c.use(in.Args[0]), sizeOf(in.Args[0].Type))
	case in.Op == ir.OpSelect && in.Args[0].Type.Kind == ir.Scalar:
		c.choose(slot{c.define(in), sizeOf(t)}, c.use(in.Args[0]), c.use(in.Args[1]), c.use(in.Args[2]))
	default:
		c.elementwise(in)
	}
}

func keepsBits(from, to *ir.Type) bool {
	x, y := kindOf(from), kindOf(to)
	return x.IsInteger() && y.IsInteger() && (x.Size() == y.Size() || x.Size() > y.Size() && to.Kind == ir.Scalar)
}

func (c *compiler) choose(dst slot, cond, x, y int32) {
	switch dst.size {
	case 4:
		c.emit(instr{op: opSelect32, dst: dst.at, a: x, b: y, c: cond})
	case 8:
		c.emit(instr{op: opSelect64, dst: dst.at, a: x, b: y, c: cond})
	default:
		c.move(dst.at, y, dst.size)
		c.emit(instr{op: opMoveIf, dst: dst.at, a: x, b: cond, c: dst.size})
	}
}

// operandsOf returns the values that in reads. Arithmetic reads the scalar of a Splat in its place.
func operandsOf(in *ir.Inst) []*ir.Inst {
	isSplat := func(arg *ir.Inst) bool { return arg.Op == ir.OpSplat }
	if in.Op != ir.OpBinary && in.Op != ir.OpMath || !slices.ContainsFunc(in.Args, isSplat) {
		return in.Args
	}
	operands := slices.Clone(in.Args)
	for i, arg := range operands {
		if isSplat(arg) {
			operands[i] = arg.Args[0]
		}
	}
	return operands
}

// elementwise emits an operation once for each element. A scalar operand serves them all.
func (c *compiler) elementwise(in *ir.Inst) {
	operands := operandsOf(in)
	args, dst, size := c.useAll(operands), c.define(in), int32(kindOf(in.Type).Size())
	for i := range sizeOf(in.Type) / size {
		var x [3]int32
		for j := range x {
			arg := min(j, len(args)-1)
			x[j] = args[arg].at + i*int32(kindOf(operands[arg].Type).Size())%args[arg].size
		}
		element := instr{kind: kindOf(in.Args[0].Type), detail: uint8(in.Imm), dst: dst + i*size, a: x[0], b: x[1], c: x[2]}
		switch in.Op {
		case ir.OpSplat:
			c.move(element.dst, x[0], size)
		case ir.OpSelect:
			c.choose(slot{element.dst, size}, x[0], x[1], x[2])
		default:
			c.emit(arithmetic(in, element))
		}
	}
}

// arithmetic completes the instruction for one element.
func arithmetic(in *ir.Inst, element instr) instr {
	switch in.Op {
	case ir.OpUnary:
		element.op = unaryOpcode(scalar.Op(in.Imm), element.kind)
	case ir.OpMath:
		element.op = mathOpcode(scalar.Math(in.Imm), element.kind)
	case ir.OpConvert:
		to := kindOf(in.Type)
		element.op, element.detail = convertOpcode(element.kind, to), uint8(to)
	default:
		op := scalar.Op(in.Imm)
		if op == scalar.Gt || op == scalar.Ge {
			op, element.a, element.b = op-scalar.Gt+scalar.Lt, element.b, element.a
		}
		element.op, element.detail = binaryOpcode(op, element.kind), uint8(op)
	}
	return element
}

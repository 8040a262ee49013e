package ir

import "github.com/slango-lang/slango/internal/scalar"

// Const makes a scalar constant.
func (b *Builder) Const(k scalar.Kind, bits scalar.Bits) *Inst {
	return b.emitImm(OpConst, uint64(bits), b.Types.Scalar(k))
}

// Int makes the constant of kind k that scalar.Wrap gives for v.
func (b *Builder) Int(k scalar.Kind, v int64) *Inst { return b.Const(k, scalar.Wrap(k, v)) }

// Bool makes true or false.
func (b *Builder) Bool(v bool) *Inst { return b.Const(scalar.Bool, scalar.FromBool(v)) }

// Zero makes the value of t whose bytes are all zero.
func (b *Builder) Zero(t *Type) *Inst {
	if t.Kind == Scalar {
		return b.Const(t.Scalar, 0)
	}
	return b.Emit(OpZero, t)
}

// String makes a pointer to static text.
func (b *Builder) String(text string) *Inst { return b.emitText(OpString, text, b.Types.Bytes()) }

// FuncValue makes f into a value.
func (b *Builder) FuncValue(f *Func) *Inst {
	in := b.Emit(OpFunc, b.Types.Function(f.Sig))
	in.Func = f
	return in
}

// Bits returns the value of a constant.
func (in *Inst) Bits() (scalar.Bits, bool) { return scalar.Bits(in.Imm), in.Op == OpConst }

// Unary applies Neg or Not.
func (b *Builder) Unary(op scalar.Op, x *Inst) *Inst {
	if bits, ok := x.Bits(); ok {
		return b.Const(x.Type.Scalar, scalar.Unary(op, x.Type.Scalar, bits))
	}
	return b.emitImm(OpUnary, uint64(op), x.Type, x)
}

// Binary applies an operator to two operands of one type. An integer division by zero is left to trap.
func (b *Builder) Binary(op scalar.Op, x, y *Inst) *Inst {
	t, k := x.Type, x.Type.Scalar
	if op.IsComparison() {
		t = b.Types.WithScalar(t, scalar.Bool)
	}
	if x.Op == OpConst && y.Op == OpConst && (y.Imm != 0 || !CanDivideByZero(op, k)) {
		return b.Const(t.Scalar, scalar.Binary(op, k, scalar.Bits(x.Imm), scalar.Bits(y.Imm)))
	}
	return b.emitImm(OpBinary, uint64(op), t, x, y)
}

// CanDivideByZero reports whether op on kind k stops the program if its second operand is zero.
func CanDivideByZero(op scalar.Op, k scalar.Kind) bool {
	return (op == scalar.Div || op == scalar.Rem) && !k.IsFloat()
}

// Math calls a built-in function. Only the exact ones fold, so that folding never changes a result.
func (b *Builder) Math(m scalar.Math, args ...*Inst) *Inst {
	t := args[0].Type
	bits := make([]scalar.Bits, 0, 3)
	for _, arg := range args {
		if arg.Op == OpConst {
			bits = append(bits, scalar.Bits(arg.Imm))
		}
	}
	if m.IsExact() && len(bits) == m.Arity() {
		return b.Const(t.Scalar, scalar.Apply(m, t.Scalar, bits...))
	}
	return b.emitImm(OpMath, uint64(m), t, args...)
}

// Select gives x where cond holds and y elsewhere.
func (b *Builder) Select(cond, x, y *Inst) *Inst {
	switch {
	case x == y || cond.Op == OpConst && cond.Imm != 0:
		return x
	case cond.Op == OpConst:
		return y
	}
	return b.Emit(OpSelect, x.Type, cond, x, y)
}

// Convert gives x as a t.
func (b *Builder) Convert(t *Type, x *Inst) *Inst {
	switch {
	case x.Type == t:
		return x
	case x.Op == OpConst && t.Kind == Scalar:
		return b.Const(t.Scalar, scalar.Convert(x.Type.Scalar, t.Scalar, scalar.Bits(x.Imm)))
	case x.Op == OpZero:
		return b.Zero(t)
	case x.Op == OpSplat:
		return b.Splat(t, b.Convert(b.Types.Scalar(t.Scalar), x.Args[0]))
	}
	return b.Emit(OpConvert, t, x)
}

// Bitcast gives the bytes of x as a t.
func (b *Builder) Bitcast(t *Type, x *Inst) *Inst {
	switch {
	case x.Type == t:
		return x
	case x.Op == OpConst && t.Kind == Scalar:
		return b.Const(t.Scalar, scalar.Reinterpret(t.Scalar, x.Imm))
	}
	return b.Emit(OpBitcast, t, x)
}

// Make builds a struct, array, vector or matrix from its parts.
func (b *Builder) Make(t *Type, parts ...*Inst) *Inst { return b.Emit(OpMake, t, parts...) }

// Splat puts the scalar x in every element of a t, which may itself be scalar.
func (b *Builder) Splat(t *Type, x *Inst) *Inst {
	if t.Kind == Scalar {
		return x
	}
	return b.Emit(OpSplat, t, x)
}

// Extract gives part i of a plain value.
func (b *Builder) Extract(x *Inst, i int) *Inst {
	t := x.Type.Part(i)
	switch x.Op {
	case OpMake:
		return x.Args[i]
	case OpSplat:
		return b.Splat(t, x.Args[0])
	case OpZero:
		return b.Zero(t)
	}
	return b.emitImm(OpExtract, uint64(i), t, x)
}

// Pack makes a union that holds x as case i.
func (b *Builder) Pack(union *Type, i int, x *Inst) *Inst {
	return b.emitImm(OpPack, uint64(i), union, x)
}

// Constant makes the value that c describes, of a type that holds only numbers.
func (b *Builder) Constant(t *Type, c *Constant) *Inst {
	if t.Kind == Scalar {
		return b.Const(t.Scalar, scalar.Bits(c.Bits))
	}
	if len(c.Elems) == 0 {
		return b.Zero(t)
	}
	return b.MakeEach(t, func(i int) *Inst {
		if i >= len(c.Elems) {
			return b.Zero(t.Part(i))
		}
		return b.Constant(t.Part(i), &c.Elems[i])
	})
}

// MakeEach builds a t from what part gives for each index.
func (b *Builder) MakeEach(t *Type, part func(i int) *Inst) *Inst {
	parts := make([]*Inst, t.Parts())
	for i := range parts {
		parts[i] = part(i)
	}
	return b.Make(t, parts...)
}

// Like applies the operation of in, which is a Unary, Binary, Math, Select or Convert, to other operands, giving a t.
func (b *Builder) Like(in *Inst, t *Type, args ...*Inst) (out *Inst) {
	first := b.Func.InstCount
	switch in.Op {
	case OpUnary:
		out = b.Unary(scalar.Op(in.Imm), args[0])
	case OpBinary:
		out = b.Binary(scalar.Op(in.Imm), args[0], args[1])
	case OpMath:
		out = b.Math(scalar.Math(in.Imm), args...)
	case OpSelect:
		out = b.Select(args[0], args[1], args[2])
	default:
		out = b.Convert(t, args[0])
	}
	if out.ID >= first && out.Op == in.Op {
		out.Flags = in.Flags
	}
	return out
}

// PartsOf returns part i of each value. A scalar, such as the condition of a Select, stands for all its parts.
func (b *Builder) PartsOf(values []*Inst, i int) []*Inst {
	parts := make([]*Inst, len(values))
	for j, x := range values {
		if parts[j] = x; x.Type.Kind != Scalar {
			parts[j] = b.Extract(x, i)
		}
	}
	return parts
}

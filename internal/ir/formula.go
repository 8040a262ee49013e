package ir

import "github.com/slango-lang/slango/internal/scalar"

// Formula is an integer that a pipeline computes from its specialization constants. It is the Global, or else Op of
// its Args, or with one argument and Converts that as Kind, or with none Bits. Operands have the kind that Op works in.
type Formula struct {
	Kind     scalar.Kind
	Global   *Global
	Op       scalar.Op
	Converts bool
	Args     []*Formula
	Bits     scalar.Bits
}

// CountedArray returns the type of count elements. That is n of them if the specialization constants keep their defaults.
func (ts *Types) CountedArray(elem *Type, n int, count *Formula) *Type {
	return ts.intern(sequenceKey{kind: Array, elem: elem, len: n, count: count})
}

// Evaluate computes a formula where the builder is.
func (b *Builder) Evaluate(x *Formula) *Inst {
	switch {
	case x.Global != nil:
		return b.Load(b.Global(x.Global))
	case x.Converts:
		return b.Convert(b.Types.Scalar(x.Kind), b.Evaluate(x.Args[0]))
	case len(x.Args) == 1:
		return b.Unary(x.Op, b.Evaluate(x.Args[0]))
	case len(x.Args) == 2:
		return b.Binary(x.Op, b.Evaluate(x.Args[0]), b.Evaluate(x.Args[1]))
	}
	return b.Const(x.Kind, x.Bits)
}

package ir

import "github.com/slango-lang/slango/internal/scalar"

// Spread calls f for each index from first up to limit, in gangs of wave lanes if that is not zero.
func (b *Builder) Spread(f *Func, wave int, first, limit *Inst, args ...*Inst) *Inst {
	in := b.emitImm(OpSpread, uint64(wave), b.Types.Void(), append([]*Inst{first, limit}, args...)...)
	in.Func = f
	return in
}

// Count makes a loop that runs what body emits for each integer from first up to limit. That code must fall out.
func (b *Builder) Count(first, limit *Inst, body func(i *Inst)) {
	if first.Op == OpConst && limit.Op == OpConst && limit.Imm == first.Imm+1 {
		body(first)
		return
	}
	loop := b.Loop([]*Inst{first})
	b.In(loop.Regions()[0], func() {
		i := b.Region.Params[0]
		b.When(b.Binary(scalar.Ge, i, limit), func() { b.Exit(loop) })
		body(i)
		b.Continue(loop, b.Binary(scalar.Add, i, b.Int(i.Type.Scalar, 1)))
	})
}

// EachBit makes a loop that runs what body emits for the position of each bit that is set, from the lowest. That code must fall out.
func (b *Builder) EachBit(bits *Inst, body func(position *Inst)) {
	loop := b.Loop([]*Inst{bits})
	b.In(loop.Regions()[0], func() {
		rest := b.Region.Params[0]
		b.When(b.Binary(scalar.Eq, rest, b.Zero(rest.Type)), func() { b.Exit(loop) })
		body(b.Math(scalar.TrailingZeros, rest))
		b.Continue(loop, b.Binary(scalar.And, rest, b.Binary(scalar.Sub, rest, b.Int(rest.Type.Scalar, 1))))
	})
}

// ExpandSpread emits the plain loop that does what a Spread does, with one thread to each wave.
func (b *Builder) ExpandSpread(in *Inst) {
	b.Count(in.Args[0], in.Args[1], func(i *Inst) { b.Call(in.Func, append([]*Inst{i}, in.Args[2:]...)...) })
}

func isSpreadWellTyped(in *Inst) bool {
	sig := in.Func.Sig
	return len(in.Args) >= 2 && in.Args[0].Type.Is(scalar.Uint32) && allOfType(in.Args[:2], in.Args[0].Type) &&
		matchParams(in.Args[1:], sig.Params) && sig.Result.Kind == Void && sig.Throws == nil
}

package legalize

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// LowerThrows makes a throwing function say whether it threw, and fill one of two places:
//
//	func @f(%x: int) -> $R throws $E      func @f(%x: int, %error: *$E, %result: *$R) -> bool
//
// A call tests the answer, and its handler becomes the first region of an If.
func LowerThrows(m *ir.Module) {
	throws := func(f *ir.Func) bool { return f.Sig.Throws != nil }
	if !slices.ContainsFunc(m.Funcs, throws) && !slices.ContainsFunc(m.Types.Functions, func(t *ir.Type) bool { return t.Sig.Throws != nil }) {
		return
	}
	m.Types.ChangeSignatures(func(sig *ir.Signature) *ir.Signature { return plainSignature(&m.Types, sig) })
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		var exits exitPlaces
		if b.Func, b.Span = f, f.Span; f.Sig.Throws != nil && f.Body != nil {
			exits = addExitPlaces(b, f)
		}
		f.Sig = plainSignature(&m.Types, f.Sig)
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst { return exits.lower(b, in) })
	}
}

func plainSignature(ts *ir.Types, sig *ir.Signature) *ir.Signature {
	if sig.Throws == nil {
		return sig
	}
	params := append(slices.Clip(sig.Params), ir.Param{Type: ts.Pointer(sig.Throws)})
	if sig.Result.Kind != ir.Void {
		params = append(params, ir.Param{Type: ts.Pointer(sig.Result)})
	}
	return &ir.Signature{Params: params, Result: ts.Scalar(scalar.Bool)}
}

// exitPlaces are the parameters that a throwing function gains; in any other, both are nil.
type exitPlaces struct{ err, result *ir.Inst }

func addExitPlaces(b *ir.Builder, f *ir.Func) (exits exitPlaces) {
	exits.err = b.AddParam(f.Body, b.Types.Pointer(f.Sig.Throws))
	exits.err.SetText("error")
	if f.Sig.Result.Kind != ir.Void {
		exits.result = b.AddParam(f.Body, b.Types.Pointer(f.Sig.Result))
		exits.result.SetText("result")
	}
	return exits
}

func (exits exitPlaces) lower(b *ir.Builder, in *ir.Inst) *ir.Inst {
	switch {
	case in.Op == ir.OpThrow:
		b.Store(exits.err, in.Args[0])
		return b.Return(b.Bool(true))
	case in.Op == ir.OpReturn && exits.err != nil:
		if exits.result != nil {
			b.Store(exits.result, in.Args[0])
		}
		return b.Return(b.Bool(false))
	case (in.Op == ir.OpCall || in.Op == ir.OpCallValue) && len(in.Regions()) > 0:
		return lowerThrowingCall(b, in)
	}
	return in
}

func lowerThrowingCall(b *ir.Builder, call *ir.Inst) *ir.Inst {
	handler := call.Regions()[0]
	caught := handler.Params[0]
	places := []*ir.Inst{b.Var(caught.Type, "")}
	if call.Type.Kind != ir.Void {
		places = append(places, b.Var(call.Type, ""))
	}
	threw := b.Emit(call.Op, b.Types.Scalar(scalar.Bool), slices.Concat(call.Args, places)...)
	threw.Func = call.Func

	// The handler already uses its parameter, so that very instruction becomes the load of the error.
	caught.Op, caught.Args = ir.OpLoad, places[:1:1]
	caught.SetText("")
	b.When(threw, func() {
		b.Append(caught)
		b.Region.Insts = append(b.Region.Insts, handler.Insts...)
	})
	if call.Type.Kind == ir.Void {
		return nil
	}
	return b.Load(places[1])
}

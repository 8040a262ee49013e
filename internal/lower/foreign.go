package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ctext"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Calls of C, and the addresses that it is given.

// promoteRest converts the operands that go to `...`, now that their types are known.
func (f *function) promoteRest(proto *prototype, operands []typed.Expr) {
	for i := len(proto.params); proto.fixed != 0 && i < len(operands); i++ {
		e := operands[i]
		t := f.typeOf(e)
		if operands[i] = f.prog.Promotion(&substituted{typed.Node{T: t, At: e.Span()}, e, f.subst}); operands[i] == nil {
			f.errorf(inArguments, diag.InvalidCVarArg, "a value of type '%s' cannot be passed to C's '...'", t)
			operands[i] = &typed.Default{Node: typed.Node{T: f.table.NullPtr, At: e.Span()}}
		}
	}
}

// variadicTypes returns the types of all the operands of a call of a variadic function. Each such list has a declaration of its own.
func (f *function) variadicTypes(proto *prototype, operands []typed.Expr) *types.Type {
	list := parameterTypes(proto.params)
	for _, e := range operands[len(list):] {
		list = append(list, f.typeOf(e))
	}
	return f.table.Of(types.Pack, list...)
}

// withVarArgs returns a function value, and its prototype, as taking exactly these operands.
func (f *function) withVarArgs(callee *ir.Inst, proto *prototype, operands []typed.Expr) (*ir.Inst, *prototype) {
	if proto.fixed == 0 {
		return callee, proto
	}
	f.promoteRest(proto, operands)
	proto = proto.withTypes(f.variadicTypes(proto, operands))
	return f.convert(callee, f.b.Types.Function(f.signature(proto))), proto
}

// fenceIfVolatile keeps the access that follows apart from those before it, so that no optimizer merges or drops them.
func (f *function) fenceIfVolatile(d *types.Decl) {
	if d.Is(types.Volatile) && f.options.Target == shader.Host {
		f.b.Runtime(ir.AtomicFence)
	}
}

func isReadOnlyPointer(t *types.Type) bool { return t.Kind == types.Pointer && t.Args[1].Int != 0 }

// readOnlyPlace finds a place whose address is wanted for reading. A constant, which otherwise needs no memory, is given some.
func (f *function) readOnlyPlace(e typed.Expr) *place {
	switch e := e.(type) {
	case *typed.Literal, *typed.Symbolic:
		v := f.value(e)
		g := f.newGlobal("constant", v.Type, e.Span())
		g.Init, g.ReadOnly = &ir.Constant{Bits: v.Imm}, true
		return f.pointee(f.b.Global(g), f.typeOf(e))
	case *typed.Global:
		p := f.place(e, lending)
		if g := f.globals[f.table.SubstRef(e.Ref, f.subst)]; g != nil && p.kind == valuePlace {
			return f.pointee(f.b.Global(g.ir), g.typ)
		}
		return p
	case *typed.Field:
		return f.field(f.readOnlyPlace(e.X), e.Index)
	case *typed.Swizzle:
		return f.swizzle(f.readOnlyPlace(e.X), e.Components, f.typeOf(e))
	case *typed.Element:
		if f.typeOf(e.X).Kind != types.Array { // an array is in memory already
			base := f.readOnlyPlace(e.X)
			return f.element(base, f.value(e.Index))
		}
	}
	return f.place(e, lending)
}

// startOf converts an address to a pointer of type t. That of an array's first element hides no type from later passes.
func (f *function) startOf(address *ir.Inst, t *ir.Type) *ir.Inst {
	if array := address.Type.Elem; array.Kind == ir.Array && array.Len > 0 && array.Elem == t.Elem {
		address = f.b.Offset(f.b.Element(address, f.index(0)), f.index(0))
	}
	return f.b.Convert(t, address)
}

// cText calls a function that the text defines, with this one's parameters, and returns its result.
func (f *function) cText(s *typed.CText) {
	in := f.inst
	for piece := range ctext.Pieces(s.Text) {
		switch count := len(f.params); {
		case piece.Kind == ctext.Unknown:
			f.errorf(whenRun, diag.InvalidCText, "'%s' is not a macro that '__intrinsic_asm' has", piece.Text).
				Helpf("there are $0, $*0, $T0, $S0, $N0 and $TR")
		case piece.Kind == ctext.Literal, piece.Kind == ctext.ResultType:
		case piece.Index > count || piece.Index == count && piece.Kind != ctext.Rest:
			f.errorf(whenRun, diag.InvalidCText, "'%s' names no parameter: '%s' has %d", piece.Text, in.name, count)
		}
	}
	text := &ir.CText{Name: in.name, Text: s.Text, ByAddress: make([]bool, len(f.params))}
	for i, param := range in.fn.Sig.Params {
		text.ByAddress[i] = param.Convention == ir.ByBorrow && in.proto.params[i].mode == types.In
		if param.Convention == ir.ByConsume {
			f.errorf(whenRun, diag.InvalidCText, "'__intrinsic_asm' cannot consume a '%s'", in.proto.params[i].typ)
			f.b.Trap("'__intrinsic_asm' cannot consume a value")
			return
		}
	}
	callee := f.newInstance(instanceKey{role: textGlue, ref: in.key.ref, subject: in.key.subject}, in.name, s.At, in.generic)
	callee.proto, callee.fn.Sig, callee.fn.Text = in.proto, in.fn.Sig, text
	f.noteChange(f.anywhere())
	f.returnValue(func() *ir.Inst { return f.b.Call(f.use(callee), f.params...) })
}

// requirePreludes adds the C text that an instance asks for, if that runs.
func (l *lowerer) requirePreludes(in *instance) {
	for _, text := range in.preludes {
		if in.runs && !slices.Contains(l.mod.Preludes, text) {
			l.mod.Preludes = append(l.mod.Preludes, text)
		}
	}
}

package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Raw pointers are not tracked, but for two plain mistakes: storing one that was
// taken straight from a temporary, and returning one taken straight from a local.

func (f *function) addressOf(e *typed.AddressOf) *ir.Inst {
	var p *place
	if isReadOnlyPointer(f.typeOf(e)) {
		p = f.settle(f.readOnlyPlace(e.X))
	} else {
		p = f.inPlace(f.place(e.X, writing))
	}
	if p.kind == valuePlace {
		p = f.spill(p.inst, p.typ)
	}
	p.root.addressed = p.root.addressed || !p.isInObject()
	address := f.address(p)
	if p.root.storage != elsewhere {
		// A place would count as a borrow.
		address = f.b.Offset(address, f.index(0))
	}
	pointer := f.startOf(address, f.irType(f.typeOf(e)))
	f.markPointer(pointer, p)
	return pointer
}

// markPointer notes that v points into storage that lasts only as long as the root of p.
func (f *function) markPointer(v *ir.Inst, p *place) {
	root := p.root
	for step := p; step.base != nil; step = step.base {
		if step.base.typ.IsClass() || step.accessor != nil && !f.isOwned(step.base.typ) {
			return // a view of something else, or an object that others may keep alive
		}
		if root.storage == temporary && step.kind == viewPlace && step.inst.Op == ir.OpBorrow {
			root = &variable{storage: localVariable, name: step.inst.Text()} // it lasts as long as this name for it
		}
	}
	if root.storage == temporary || root.storage == localVariable {
		lazy.Put(&f.pointsInto, v, root)
	}
}

// exposesStorage reports a member or conversion of an owned value that gives a pointer into it: one
// called `data`, or a built-in one that is declared to give a pointer.
func (f *function) exposesStorage(d *types.Decl) bool {
	if d.Kind == types.GetDecl || d.Kind == types.RefDecl {
		return d.Parent.Name == "data" || f.givesPointer(d)
	}
	return d.Name == "data" || d.Kind.IsCallable() && f.givesPointer(d)
}

func (f *function) givesPointer(callable *types.Decl) bool {
	if !callable.Is(types.Builtin) {
		return false
	}
	t := f.prog.Signature(callable).Result
	return t.Kind == types.Pointer || t.IsBuiltin("NativeString")
}

// markResult marks the result of a call that exposes the storage of its first argument.
func (f *function) markResult(v *ir.Inst, proto *prototype, arguments []argument) {
	if v == nil || v.Type.Kind != ir.Pointer || proto.lends || proto.decl == nil || len(arguments) == 0 {
		return
	}
	if a := arguments[0]; a.convention == ir.ByBorrow && f.isOwned(a.typ) && !a.typ.IsClass() && f.exposesStorage(proto.decl) {
		f.markPointer(v, a.source)
	}
}

// checkInserted checks the values that a method of a built-in container, such as push, is given to keep.
func (f *function) checkInserted(proto *prototype, arguments []argument) {
	if !proto.hasThis || proto.decl == nil || !proto.decl.Is(types.Builtin) || f.inst.builtin {
		return
	}
	container := &arguments[0]
	if container.mode != types.InOut || proto.result.Kind != types.Void || !f.isOwned(container.typ) {
		return
	}
	for i := range arguments[1:] {
		a := &arguments[1+i]
		if !slices.Contains(container.typ.Args, a.typ) {
			continue
		}
		list := f.listIn(a.inst)
		if a.source != nil && a.source.kind == variablePlace {
			list = a.source.root.list
		} else if a.source != nil && a.source.kind == valuePlace {
			list = f.listIn(a.source.inst)
		}
		if f.stored(a.inst); list != nil && !f.warnOfLoop(container.source, list) {
			f.keepList(container.source, list)
		}
	}
}

// fieldValue gives the value of a field, marked if that is a built-in container's pointer to its storage.
func (f *function) fieldValue(p *place) *ir.Inst {
	v := f.consume(p)
	if v.Type.Kind != ir.Pointer || p.kind != fieldPlace || f.inst.builtin {
		return v
	}
	if owner := p.base.typ; owner.Kind == types.Named && owner.Decl.Is(types.Builtin) && f.isOwned(owner) {
		f.markPointer(v, p)
	}
	return v
}

// derived returns v, which is made from the given values and points wherever they do.
func (f *function) derived(v *ir.Inst, from ...*ir.Inst) *ir.Inst {
	for _, x := range from {
		if root := f.pointsInto[x]; root != nil {
			f.pointsInto[v] = root
		}
		f.noteList(v, f.listIn(x))
	}
	return v
}

// stored returns v, which is about to be put in a variable.
func (f *function) stored(v *ir.Inst) *ir.Inst {
	if root := f.pointsInto[v]; root != nil && root.storage == temporary {
		f.errorf(inCode, diag.DanglingPointer, "this stores a pointer into a temporary, which dies at the end of the statement").
			Helpf("keep the temporary in a variable of its own").Span = v.Span
	}
	delete(f.pointsInto, v)
	return v
}

// returned returns v, which is about to leave the function.
func (f *function) returned(v *ir.Inst) *ir.Inst {
	if root := f.pointsInto[v]; root != nil {
		f.errorf(inCode, diag.DanglingPointer, "this returns a pointer into %s, which dies when the function returns", root.describe()).Span = v.Span
	} else if list := f.listIn(v); list != nil {
		f.warnOfReturn(list, "the result")
	}
	return v
}

// lentOut gives the address of the place that a ref accessor returns.
func (f *function) lentOut(p *place) *ir.Inst {
	// The ownership check follows an owned root, into the storage that it manages too.
	if s := p.root.storage; s <= localVariable && !p.isLent() && !p.hasStep(func(step *place) bool { return f.isOwned(step.typ) }) {
		f.errorf(inCode, diag.BorrowOutlives, "this refers to %s, which does not live long enough", p.root.describe())
	}
	return f.address(p)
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

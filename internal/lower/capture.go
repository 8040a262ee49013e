package lower

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// closure makes a `[&]` lambda from borrows of its captures, and records what it does to them.
func (f *function) closure(t *types.Type, parts []typed.Expr) *ir.Inst {
	r := f.laidOut(t)
	captures, borrows := make([]*typed.Capture, len(parts)), make([]*ir.Inst, len(parts))
	var inner []reach
	for i, part := range parts {
		e, isBorrowed := part.(*typed.Capture)
		if !isBorrowed { // a pack, which every lambda copies
			borrows[i] = f.value(part)
			inner = append(inner, f.reachesIn(r.parts[i])...)
			continue
		}
		p := f.capturedPlace(e)
		captures[i], borrows[i] = e, f.b.Borrow(f.b.Convert(r.ir.Fields[i].Type, f.address(p)), r.fields[i].Decl.Name)
		if e.Changes {
			borrows[i].With(ir.Mutable)
			p.root.addressed = true
		}
		if f.captives[e.Variable] == nil {
			lazy.Put(&f.captives, e.Variable, p)
			f.captiveOrder = append(f.captiveOrder, e.Variable)
		}
		// An interface-typed parameter may be known to hold a lambda.
		inner = append(inner, f.reachesIn(cmp.Or(f.locals[e.Variable], p).typ)...)
	}
	r.captures = captures
	own := f.ownReaches(t, captures)
	lazy.Put(&f.reaches, t, withoutRepeats(append(own, inner...)))
	return f.assemble(t, borrows)
}

func (f *function) capturedPlace(e *typed.Capture) *place {
	v, ok := e.X.(*typed.Var)
	if !ok || f.capturable[v.Local] == nil {
		return f.settle(f.place(e.X, lending))
	}
	if e.Changes {
		f.errorf(inCode, diag.Unsupported, "a lambda that changes '%s' is not supported", v.Local.Name)
	}
	return f.capturable[v.Local]
}

// prepareCapture gives a lambda something to point to, if a local is known to hold a more exact type.
func (f *function) prepareCapture(local *typed.Local, p *place, declared *types.Type) {
	b := f.b
	if !p.narrowed {
		return
	}
	// The stand-in has the same bytes and owns nothing, so it costs no copy that the program could see.
	view, it := b.Var(f.irType(declared), local.Name), f.irType(declared)
	switch {
	case p.typ.IsExistential():
		f.errorf(inArguments, diag.Unsupported, "a '[&]' lambda cannot capture '%s' when it is given a '%s'", local.Name, p.typ)
		f.fill(view, f.placeholder(declared))
	case f.options.Target != shader.Host: // where a union's bytes are not a tag and a payload
		f.fill(view, b.Pack(it, f.caseOf(declared, p.typ), f.takeRaw(f.address(p))))
	default:
		bytes := func(address *ir.Inst) *ir.Inst { return b.Convert(b.Types.Bytes(), address) }
		lend := func(to *ir.Inst, from *place) {
			b.Runtime(ir.MoveBytes, bytes(to), bytes(f.address(from)), f.stride(from.typ))
		}
		index := f.caseOf(declared, p.typ)
		f.fill(view, f.placeholder(declared))
		lend(view, f.hold(b.Int(scalar.Uint32, int64(index+1)), f.table.Scalar(scalar.Uint32)))
		lend(b.Payload(view, index), p)
	}
	if it.Owned {
		end := b.Defer()
		b.In(end.Regions()[0], func() {
			b.Forget(b.Take(view))
			b.Exit(end)
		})
	}
	f.scope.hasCleanups = true
	lazy.Put(&f.capturable, local, f.borrowed(view, declared, local.Name))
}

// isStorable reports a type that an interface-typed variable may hold. A union has other cases only for prepareCapture.
func (l *lowerer) isStorable(t *types.Type) bool { return l.isCopyable(t) && !l.repr(t).nonEscaping }

func isClosure(parts []typed.Expr) bool {
	return slices.ContainsFunc(parts, func(part typed.Expr) bool {
		_, ok := part.(*typed.Capture)
		return ok
	})
}

// captured returns a variable of an enclosing function, as the body of a `[&]` lambda sees it through one of its fields.
func (f *function) captured(field *place) *place {
	r := f.repr(field.base.typ)
	p := f.pointee(f.read(field), field.typ.Elem())
	if f.captureRoots[field.index] == nil {
		p.root.name = field.name
		if r.captures != nil { // nil if the code that makes the lambda is never reached
			p.root.captures = r.captures[field.index].Variable
		}
		lazy.Put(&f.captureRoots, field.index, p.root)
	}
	p.root = f.captureRoots[field.index]
	return p
}

// ownCapture returns a variable of an enclosing function, or nil unless this is a `[&]` lambda that captures it.
func (f *function) ownCapture(v *typed.Local) *place {
	if !f.inst.proto.hasThis {
		return nil
	}
	for i, c := range f.repr(f.inst.proto.params[0].typ).captures {
		if c != nil && c.Variable == v && c.Call == f.inst.key.ref.Decl {
			return f.captured(f.field(f.locals[f.prog.Body(c.Call).This], i))
		}
	}
	return nil
}

// rejectNonEscaping reports a variable that outlasts every function, if nothing of its type could be stored in it.
// In generic code the error waits for a store, which has a caller to blame.
func (l *lowerer) rejectNonEscaping(d *types.Decl, t *types.Type, what string) {
	if len(d.Generics) == 0 && l.repr(t).nonEscaping {
		l.sink.Errorf(diag.NonEscapingStored, d.Span, "'%s' is %s, so it cannot have the non-escaping type '%s'", d.Name, what, t).
			Helpf("keep the value in a local variable, or store a copy of the data instead")
	}
}

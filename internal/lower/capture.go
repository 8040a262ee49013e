package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A capture is a variable that a `[&]` lambda refers to.
type capture struct {
	place   *place
	changes bool
}

// closure makes a `[&]` lambda from borrows of its captures, and remembers those by its type, which is its alone.
func (f *function) closure(t *types.Type, parts []typed.Expr) *ir.Inst {
	var captures []capture
	borrows := make([]*ir.Inst, len(parts))
	for i, part := range parts {
		e := part.(*typed.Capture)
		p, r := f.capturedPlace(e), f.laidOut(t)
		borrows[i] = f.b.Borrow(f.b.Convert(r.ir.Fields[i].Type, f.address(p)), r.fields[i].Decl.Name)
		if e.Changes {
			borrows[i].With(ir.Mutable)
			p.root.addressed = true
		}
		captures = append(append(captures, capture{p, e.Changes}), f.capturesIn(p.typ)...)
	}
	put(&f.closures, t, withoutRepeats(captures))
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

// prepareCapture gives a lambda something to point to, if a local is a pack, or is known to hold a more exact type.
func (f *function) prepareCapture(local *typed.Local, p *place, declared *types.Type) {
	b := f.b
	bytes := func(address *ir.Inst) *ir.Inst { return b.Convert(b.Types.Bytes(), address) }
	if !p.narrowed && p.kind != packPlace {
		return
	}
	// The stand-in has the same bytes and owns nothing, so it costs no copy that the program could see.
	view, it := b.Var(f.irType(declared), local.Name), f.irType(declared)
	f.fill(view, f.placeholder(declared))
	lend := func(to *ir.Inst, from *place) {
		b.Runtime(ir.MoveBytes, bytes(to), bytes(f.address(from)), f.stride(from.typ))
	}
	switch {
	case p.kind == packPlace:
		for i, part := range p.parts {
			lend(b.Field(view, i), part)
		}
	case p.typ.IsExistential():
		f.errorf(inArguments, diag.Unsupported, "a '[&]' lambda cannot capture '%s' when it is given a '%s'", local.Name, p.typ)
	default:
		index := f.caseOf(declared, p.typ)
		lend(view, f.hold(b.Int(scalar.Uint32, int64(index+1)), f.table.Scalar(scalar.Uint32)))
		lend(b.Payload(view, index), p)
	}
	if it.Owned {
		end := b.Defer()
		b.In(end.Regions[0], func() {
			b.Forget(b.Take(view))
			b.Exit(end)
		})
	}
	f.scope.hasCleanups = true
	put(&f.capturable, local, f.borrowed(view, declared, local.Name))
}

// isStorable reports a type that an interface-typed variable may hold. A union has other cases only for prepareCapture.
func (l *lowerer) isStorable(t *types.Type) bool { return l.isCopyable(t) && !l.repr(t).nonEscaping }

func isClosure(parts []typed.Expr) bool {
	if len(parts) == 0 {
		return false
	}
	_, ok := parts[0].(*typed.Capture)
	return ok
}

// capturesIn lists what the `[&]` lambdas of this function inside a t refer to, through one another too.
func (f *function) capturesIn(t *types.Type) []capture {
	if f.closures == nil || !f.repr(t).nonEscaping {
		return nil
	}
	captures, isKnown := f.closures[t]
	if !isKnown {
		for _, part := range f.repr(t).parts {
			captures = append(captures, f.capturesIn(part)...)
		}
		captures = withoutRepeats(captures)
		f.closures[t] = captures
	}
	return captures
}

// withoutRepeats keeps lambdas that each capture all the earlier ones from making a list of exponential length.
func withoutRepeats(captures []capture) []capture {
	seen := map[capture]bool{}
	return slices.DeleteFunc(captures, func(c capture) bool {
		isRepeat := seen[c]
		seen[c] = true
		return isRepeat
	})
}

// captured returns a variable of an enclosing function, as the body of a `[&]` lambda sees it.
func (f *function) captured(e *typed.Captured) *place {
	p := f.pointee(f.value(e.X), f.typeOf(e))
	field := e.X.(*typed.Field).Index
	if f.captureRoots[field] == nil {
		p.root.name = e.Name
		put(&f.captureRoots, field, p.root)
	}
	p.root = f.captureRoots[field]
	return p
}

// changedThrough returns what a call may change through the lambdas in its arguments, as if it were passed as inout.
func (f *function) changedThrough(arguments []argument) (changed []*argument) {
	for i := range arguments {
		for _, c := range f.capturesIn(arguments[i].typ) {
			if c.changes {
				f.noteChange(c.place)
				changed = append(changed, &argument{at: arguments[i].at, source: c.place})
			}
		}
	}
	return changed
}

// handsBackNonEscaping reports a call whose results depend on the very places that it is given.
func (l *lowerer) handsBackNonEscaping(p *prototype) bool {
	return l.repr(p.result).nonEscaping || slices.ContainsFunc(p.params, func(param parameter) bool {
		return (param.mode == types.Out || param.mode == types.InOut) && l.repr(param.typ).nonEscaping
	})
}

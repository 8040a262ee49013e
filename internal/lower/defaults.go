package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// defaulting is how `T x;` and `{}` make a value. An aggregate takes the last of its parts' ways.
type defaulting uint8

const (
	notWorkedOut defaulting = iota
	byZeroing
	byBuilding
	byUnsetting // only a declaration may: it leaves references that lead nowhere
	noDefault
)

func (l *lowerer) defaulting(t *types.Type) defaulting {
	r := l.repr(t)
	if r.defaulting == notWorkedOut {
		r.defaulting = l.findDefaulting(r)
	}
	return r.defaulting
}

func (l *lowerer) findDefaulting(r *repr) defaulting {
	t, how := r.typ, byZeroing
	if r.needsInit {
		how = byBuilding
	}
	switch {
	case t.Kind == types.Optional || t.IsBuiltin("String") || r.c != nil && r.c.IsUnion:
		return byZeroing
	case t.IsClass():
		return byUnsetting
	case t.Kind == types.Array && length(t) == 0:
		return how
	case !isStruct(t):
		for _, part := range r.parts {
			how = max(how, l.defaulting(part))
		}
		return how
	}
	switch call, declaresInit := l.prog.NoArgInit(t, source.Span{}); {
	case call != nil:
		return byBuilding
	case declaresInit && r.hasHooks:
		return noDefault
	}
	for _, field := range r.fields {
		how = max(how, l.fieldDefaulting(r, field))
	}
	return how
}

// fieldDefaulting keeps a struct with __deinit from destroying a handle that nobody set. An object starts as zeros, as ever in Slang.
func (l *lowerer) fieldDefaulting(owner *repr, field typed.StoredField) defaulting {
	switch {
	case field.Default != nil:
		return byBuilding
	case owner.class != nil:
	case owner.hasDeinit() && !l.isOwned(field.Type) && l.isArbitrary(field.Type):
		return noDefault
	case owner.hasDeinit() && l.defaulting(field.Type) == byUnsetting:
		return noDefault
	}
	return l.defaulting(field.Type)
}

// isArbitrary reports a plain type whose default value has a part that the programmer did not choose.
func (l *lowerer) isArbitrary(t *types.Type) bool {
	r := l.repr(t)
	if r.arbitrary == unasked {
		if r.arbitrary = no; l.hasArbitraryPart(r) {
			r.arbitrary = yes
		}
	}
	return r.arbitrary == yes
}

func (l *lowerer) hasArbitraryPart(r *repr) bool {
	t := r.typ
	switch {
	case t.Kind == types.Optional || t.Kind == types.Void:
		return false
	case !isStruct(t):
		return len(r.parts) == 0 || slices.ContainsFunc(r.parts, l.isArbitrary)
	}
	call, _ := l.prog.NoArgInit(t, source.Span{})
	return call == nil && slices.ContainsFunc(r.fields, func(field typed.StoredField) bool {
		return field.Default == nil && l.isArbitrary(field.Type)
	})
}

// defaultValue gives what `{}` does.
func (f *function) defaultValue(t *types.Type) *ir.Inst {
	if f.defaulting(t) == byUnsetting && f.inst.key.role != defaultGlue {
		return f.noDefaultValue(t, "a reference is never null: make an object with 'new', or use an 'Optional'")
	}
	return f.initialValue(t)
}

func (f *function) noDefaultValue(t *types.Type, help string) *ir.Inst {
	f.errorf(inArguments, diag.NoDefaultValue, "'%s' has no default value", t).Helpf("%s", help)
	return f.placeholder(t)
}

// initialValue gives what a declaration with no value does.
func (f *function) initialValue(t *types.Type) *ir.Inst {
	switch how := f.defaulting(t); {
	case how == byZeroing:
		return f.b.Zero(f.irType(t))
	case how == noDefault:
		return f.noDefaultValue(t, "an owned value is never made from zeros: call one of its initializers")
	case t.IsClass():
		return f.unsetReference(t)
	}
	if isStruct(t) {
		if call, _ := f.prog.NoArgInit(t, f.b.Span); call != nil {
			return f.value(call)
		}
	}
	// A function for each type keeps the code of deeply nested ones linear.
	key := instanceKey{role: defaultGlue, subject: t}
	return f.b.Call(f.use(f.glue(key, "default", prototype{result: t}, func(g *function) {
		g.returnValue(func() *ir.Inst { return g.construct(t, nil) })
	})))
}

// fieldDefault gives the value of a field of self that nothing else sets.
func (f *function) fieldDefault(self *place, field typed.StoredField) *ir.Inst {
	if field.Default == nil {
		return f.defaultValue(field.Type)
	}
	if f.defaultDepth++; f.defaultDepth > maxTypeDepth {
		f.fatalf(diag.CyclicReference, field.Default.Span(), "the default value of '%s' depends on itself", field.Decl.Name)
	}
	subst, outer := f.subst, f.self
	f.subst, f.self = types.Subst{Args: self.typ.Args}, self
	v := f.stored(f.value(field.Default))
	f.subst, f.self = subst, outer
	f.defaultDepth--
	return v
}

// placeholder stands for a value that an error has made impossible, or that follows a trap.
func (f *function) placeholder(t *types.Type) *ir.Inst {
	if it := f.irType(t); !it.Owned || it.Zeroable {
		return f.b.Zero(it)
	}
	return f.b.Take(f.b.Var(f.irType(t), "")).With(ir.Unchecked)
}

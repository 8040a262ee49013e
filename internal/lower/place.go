package lower

import (
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// storage is where the root of a place lives.
type storage uint8

const (
	noStorage storage = iota // an SSA value
	temporary
	localVariable // a consuming parameter too
	outParameter
	inoutParameter
	borrowedParameter
	globalVariable
	elsewhere // behind a pointer
)

// A variable is the root of places.
type variable struct {
	storage storage
	name    string
	// order is its position among the function's variables, from 1.
	order int
	// addressed says that a raw pointer may lead into it.
	addressed    bool
	deferredUses int
	// spansClauses marks a local that was declared ahead of the switch now being lowered.
	spansClauses bool
	global       *global
	// elementOrder is what a kernel's parameter states of the matrices in its buffers.
	elementOrder ir.MatrixOrder
	// captures is the variable of an enclosing function that this is, in a `[&]` lambda.
	captures *typed.Local
	// list is the one that it is, or that it was last made to point to.
	list *pointedList
}

func (v *variable) describe() string {
	if v.name == "" {
		return "a temporary"
	}
	return "'" + v.name + "'"
}

type placeKind uint8

const (
	valuePlace    placeKind = iota // the plain value inst
	variablePlace                  // the root, at address inst
	viewPlace                      // base, or one of parts, found to be at address inst
	objectPlace                    // the fields of the object that the reference base leads to, at address inst once that is found
	lentPlace                      // what a ref accessor of base lent, at address inst

	fieldPlace   // field index of base
	elementPlace // element inst of base
	payloadPlace // the payload of the Optional base
	casePlace    // case index of the existential base

	bitsPlace      // bit field index of base
	swizzlePlace   // components of base
	convertedPlace // base seen as another type
	packPlace      // parts
	accessorPlace  // a property or subscript of base, which may be nil
)

// A place describes storage. Its indices have been evaluated, but making one emits nothing else,
// so that an assignment can find it after computing the value.
type place struct {
	kind placeKind
	// check says whether a payload or case may be absent.
	check check
	// narrowed marks a local of existential type that names a value of a more exact type.
	narrowed   bool
	typ        *types.Type
	root       *variable
	base       *place
	inst       *ir.Inst
	index      int
	name       string // of a field, or of the local that a value is
	components []int
	parts      []*place
	accessor   *accessor
	// token stands in for a plain variable or borrow in the ownership check.
	token *ir.Inst
}

type check bool

const (
	checked check = true
	trusted check = false
)

// intent is what a place is wanted for.
type intent uint8

const (
	reading intent = iota // accessors run at once
	lending               // as reading, but a ref accessor is preferred to a getter
	writing               // accessors wait
)

func (f *function) variable(s storage, address *ir.Inst, t *types.Type, name string) *place {
	f.declared++
	// One allocation serves the place and its root.
	both := &struct {
		place place
		root  variable
	}{place{kind: variablePlace, typ: t, inst: address}, variable{storage: s, name: name, order: f.declared}}
	both.place.root = &both.root
	return &both.place
}

func (f *function) borrowed(address *ir.Inst, t *types.Type, name string) *place {
	return f.variable(borrowedParameter, address, t, name)
}

func (f *function) pointee(pointer *ir.Inst, t *types.Type) *place {
	return f.variable(elsewhere, f.b.Convert(f.b.Types.Pointer(f.irType(t)), pointer), t, "")
}

// hold makes a place of a value: a temporary if it is owned.
func (f *function) hold(v *ir.Inst, t *types.Type) *place {
	if v.Type.Owned {
		return f.spill(v, t)
	}
	return &place{kind: valuePlace, typ: t, root: &f.unstored, inst: v}
}

// spill puts a value in a temporary.
func (f *function) spill(v *ir.Inst, t *types.Type) *place {
	p := f.temporary(t)
	f.fill(p.inst, v)
	f.noteDuty(p, false)
	return p
}

func (p *place) project(kind placeKind, t *types.Type) *place {
	return &place{kind: kind, typ: t, root: p.root, base: p}
}

// hasStep reports whether p, or a place on the way to it, matches.
func (p *place) hasStep(matches func(*place) bool) bool {
	for ; p != nil; p = p.base {
		if matches(p) {
			return true
		}
	}
	return false
}

// place evaluates the indices and the base of e. An expression that is no place gives a temporary.
func (f *function) place(e typed.Expr, want intent) *place {
	outer := f.b.Span
	f.b.Span = e.Span()
	p := f.findPlace(e, want)
	if p == nil {
		p = f.hold(f.value(e), f.typeOf(e))
	}
	f.b.Span = outer
	return p
}

// findPlace returns nil, having done nothing, if e is no place.
func (f *function) findPlace(e typed.Expr, want intent) *place {
	switch e := e.(type) {
	case *typed.Var:
		return f.named(e)
	case *typed.Self:
		return f.self
	case *typed.Global:
		return f.globalPlace(e)
	case *typed.Deref:
		return f.pointee(f.value(e.X), f.typeOf(e))
	case *typed.Captured:
		return f.captured(f.place(e.X, reading))
	case *typed.Field:
		return f.field(f.place(e.X, want), e.Index)
	case *typed.Element:
		base := f.place(e.X, want)
		found := f.mark()
		index := f.value(e.Index)
		return f.element(f.outlasting(base, found), index)
	case *typed.Swizzle:
		return f.swizzle(f.place(e.X, want), e.Components, f.typeOf(e))
	case *typed.Payload:
		return f.payload(f.place(e.X, want), checked)
	case *typed.Accessor:
		return f.accessorPlace(e, want)
	case *typed.WriteBack:
		return f.place(e.X, want).project(convertedPlace, f.typeOf(e))
	case *typed.Each:
		return f.field(f.place(e.X, want), f.subst.Element-1)
	case *typed.PackPart:
		return f.packPart(e, want)
	case *typed.Assign:
		return f.assignment(e, want)
	case *typed.Update:
		return f.update(e, want)
	case *typed.Conditional:
		return f.conditionalPlace(e)
	case *typed.Convert:
		if f.keepsType(e) {
			return f.place(e.X, want)
		}
	case *evaluated:
		return e.place
	case *packElement:
		return f.field(e.pack.force(f, want), e.index)
	case *unpacked:
		return f.unpack(f.place(e.from, want), e.T, e.mode)
	}
	var p *place
	f.through(e, func(inner typed.Expr) { p = f.place(inner, want) })
	return p
}

// lookup returns the place that a local names.
func (f *function) lookup(local *typed.Local) *place {
	p := f.locals[local]
	if p == nil {
		p = f.revive(local)
	}
	if p == nil {
		f.errorf(inCode, diag.Unsupported, "'%s' has no value here", local.Name).Notef(local.Span, "it is declared here")
		t := f.concrete(local.Type)
		return f.hold(f.placeholder(t), t)
	}
	if f.inDefer > 0 {
		f.noteDeferredUse(p.root)
		for _, r := range f.reachesIn(p.typ) {
			if captive := f.captives[r.variable]; captive != nil {
				f.noteDeferredUse(captive.root)
			}
		}
	}
	return p
}

func (f *function) noteDeferredUse(v *variable) {
	v.deferredUses++
	f.deferred = append(f.deferred, v)
}

func (f *function) named(e *typed.Var) *place {
	p := f.lookup(e.Local)
	if !p.narrowed {
		return p
	}
	t := f.typeOf(e)
	return f.hold(f.coerce(f.consume(p), p.typ, t), t)
}

// field returns a stored field of a struct or class, or an element of a tuple or pack.
func (f *function) field(base *place, i int) *place {
	r := f.laidOut(base.typ)
	switch {
	case base.kind == packPlace:
		return f.partOfPack(base, i)
	case r.class != nil:
		base = f.objectOf(base)
	}
	p := base.project(fieldPlace, nil)
	p.index = i
	if r.fields == nil {
		p.typ, p.name = r.parts[i], r.ir.Fields[i].Name
		return p
	}
	p.typ, p.name = r.fields[i].Type, r.fields[i].Decl.Name
	if r.fields[i].IsBits {
		p.kind = bitsPlace
	}
	return p
}

// element returns an element of an array or vector, or a row of a matrix.
func (f *function) element(base *place, index *ir.Inst) *place {
	t := base.typ.Elem()
	if base.typ.Kind == types.Matrix {
		t = f.table.Of(types.Vector, t, base.typ.Args[2])
	}
	p := base.project(elementPlace, t)
	p.inst = index
	return p
}

func (f *function) payload(optional *place, c check) *place {
	p := optional.project(payloadPlace, optional.typ.Elem())
	p.check = c
	return p
}

func (f *function) swizzle(base *place, components []int, t *types.Type) *place {
	if len(components) == 1 && t.Kind != types.Vector && t.Kind != types.Pack {
		if p := f.component(base, components[0]); p.typ == t {
			return p
		}
	}
	p := base.project(swizzlePlace, t)
	p.components = components
	return p
}

// component returns what one letter of a swizzle names.
func (f *function) component(base *place, c int) *place {
	at := func(base *place, i int) *place { return f.element(base, f.b.Int(scalar.Int32, int64(i))) }
	switch base.typ.Kind {
	case types.Vector:
		return at(base, c)
	case types.Matrix:
		return at(at(base, c/4), c%4)
	case types.Tuple, types.Pack:
		return f.field(base, c)
	}
	return base
}

// describe names a place for a message.
func describe(p *place) string {
	if text := spell(p); text != "" {
		return "'" + text + "'"
	}
	return "this value"
}

func spell(p *place) string {
	switch {
	case p.kind == viewPlace && p.inst.Op == ir.OpBorrow:
		return p.inst.Text()
	case p.base == nil:
		return p.root.name
	}
	base := spell(p.base)
	switch {
	case base == "":
		return ""
	case p.kind == payloadPlace:
		return base + ".value"
	case p.kind == elementPlace && p.inst.Op == ir.OpConst:
		return base + "[" + strconv.FormatInt(int64(p.inst.Imm), 10) + "]"
	case p.kind == elementPlace, p.accessor != nil && len(p.accessor.args) > 0:
		return base + "[...]"
	case p.accessor != nil:
		return base + "." + p.accessor.name()
	case p.kind == fieldPlace && p.name != "":
		return base + "." + p.name
	}
	return base
}

package storage

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
)

// A step is the last thing that a route does.
type step uint8

// The steps. Those before stepField start a route.
const (
	atVariable step = iota
	atGlobal
	atAddress // a pointer that is data, which is the operand
	atChoice  // whichever of several routes the operand, a token, names
	atRecipe  // the handle that an Asm makes

	stepField
	stepPayload
	stepElement    // by an operand; with index 1, one that is not uniform
	stepNonUniform // the same handle, which threads may have chosen differently
	stepCast       // the same descriptor as another type of handle
	stepContents
	stepCounter
	stepBytes // at the offset that an operand gives
)

// A route is all that is static about a place. Equal routes are one pointer.
type route struct {
	routeKey
	id   int
	root *route
	// depth counts the steps from the root, and arity the operands of the whole route.
	depth, arity int
	// form is nil where memory holds values as variables do, or holds none.
	form *form
	// binding is for the resources in the place.
	binding *ir.Binding
	// isImmutable says that nothing changes the place while the shader runs.
	isImmutable bool
	// isScattered marks a row of a matrix that is stored by columns, and is not native.
	isScattered bool
	// isBytes marks a place in a byte-address buffer.
	isBytes bool
	// isInBuffer marks what a handle leads to. It has no form if that handle has no binding.
	isInBuffer bool

	variable *variable // of a root that is a local or global variable
	recipe   *recipe
	recent   recentAddress
}

type routeKey struct {
	parent *route
	step   step
	index  int
	// typ is what the place holds, as the source sees it.
	typ *ir.Type

	global  *ir.Global
	pointer *ir.Type
	choices *origin
}

// A variable is what has been learned of the root of some routes.
type variable struct {
	address *ir.Inst // of a local, in the present copy of its function
	holds   *origin
	isRead  bool
	// isHoisted says that a token may name it, in any region of its function.
	isHoisted bool
}

// A place is a route with the values of its operands.
type place struct {
	*route
	operands []*ir.Inst
}

func (r *route) mentionsLocals() bool {
	return r.root.step == atVariable || r.root.step == atChoice && r.root.choices.hasLocals
}

// isOrdinary reports a place that holds its runtimeType, and so can be loaded and stored whole.
func (r *route) isOrdinary() bool {
	return r.form == nil && !r.isInBuffer && (r.root.variable != nil || r.root.step == atAddress)
}

func (p *pass) newRoute(key routeKey) *route {
	p.routeCount++
	r := &route{routeKey: key, id: p.routeCount}
	r.root = r
	return r
}

func (p *pass) variableRoute(t *ir.Type) *route {
	r := p.newRoute(routeKey{step: atVariable, typ: t})
	r.variable = &variable{}
	return r
}

// route returns the one route with a key.
func (p *pass) route(key routeKey) *route {
	r := p.routes[key]
	if r != nil {
		return r
	}
	r = p.newRoute(key)
	p.routes[key] = r
	switch key.step {
	case atGlobal:
		if key.global.Space == ir.Parameter {
			r.binding, r.isImmutable = key.global.Binding, true
		} else {
			r.variable = &variable{}
		}
	case atAddress:
		r.arity, r.form = 1, p.pointeeForm(key.pointer)
	case atChoice:
		r.arity = 1
	default:
		p.inherit(r, key.parent)
	}
	return r
}

// inherit works out what is in a place from what is in its parent.
func (p *pass) inherit(r, parent *route) {
	r.root, r.arity, r.isImmutable, r.isBytes = parent.root, parent.arity, parent.isImmutable, parent.isBytes
	r.depth, r.isInBuffer = parent.depth+1, parent.isInBuffer || r.step >= stepContents
	switch f := parent.form; r.step {
	case stepField:
		if f != nil {
			r.form = p.special(f.fields[r.index].form)
		}
		if parent.binding != nil {
			r.binding = parent.binding.Fields[r.index]
		}
	case stepElement:
		r.arity, r.binding = r.arity+1, parent.binding
		if f != nil {
			r.form, r.isScattered = f.elem, f.typ.Kind == ir.Matrix && f.byColumns && (!f.isNative || r.isBytes)
		}
	case stepNonUniform, stepCast:
		r.binding = parent.binding
	case stepContents, stepCounter, stepBytes:
		r.arity += flag(r.step == stepBytes)
		if parent.binding != nil {
			p.enterBuffer(r, handleType(parent).Resource)
		}
	}
}

func (p *pass) enterBuffer(r *route, buffer shader.Resource) {
	r.isBytes, r.isImmutable = r.step == stepBytes, buffer.Access == shader.Read
	r.form = p.formOf(r.typ, p.options.BufferRules(buffer), r.parent.binding.Order, true)
	if r.step == stepContents {
		r.binding = r.parent.binding.Contents
	}
}

// handleType returns the type of the handle in a place, as its declaration has refined it.
func handleType(r *route) *ir.Type {
	for r.step == stepNonUniform {
		r = r.parent
	}
	if r.step == stepCast {
		return r.typ
	}
	return r.binding.Type
}

func (p *pass) stepTo(from place, s step, index int, t *ir.Type, operands ...*ir.Inst) place {
	to := place{p.route(routeKey{parent: from.route, step: s, index: index, typ: t}), from.operands}
	if len(operands) > 0 {
		to.operands = slices.Concat(from.operands, operands)
	}
	return to
}

func (p *pass) field(from place, i int) place { return p.stepTo(from, stepField, i, from.typ.Part(i)) }

func (p *pass) element(from place, index *ir.Inst, isNonUniform bool) place {
	isForResources := isNonUniform && p.traitsOf(from.typ).hasHandles
	return p.stepTo(from, stepElement, flag(isForResources), from.typ.Elem, index)
}

// outer returns the place that pl is one step from.
func (pl place) outer() place { return place{pl.parent, pl.operands[:pl.parent.arity]} }

// operand returns that of the last step.
func (pl place) operand() *ir.Inst { return pl.operands[pl.arity-1] }

// graft returns the place that the steps of pl lead to from another root.
func (p *pass) graft(pl, root place) place {
	if pl.parent == nil {
		return root
	}
	return p.stepTo(p.graft(pl.outer(), root), pl.step, pl.index, pl.typ, pl.operands[pl.parent.arity:]...)
}

// partStride returns the distance between the elements or rows of a place in the host's memory.
func (r *route) partStride() int64 {
	switch f := r.form; {
	case r.isScattered:
		return r.parent.form.stride
	case r.typ.Kind == ir.Matrix && f.byColumns:
		return f.elem.stride
	}
	return r.form.stride
}

// holds returns the origin of what is in an ordinary place.
func (r *route) holds() *origin {
	switch {
	case r.root.variable == nil:
		return nil
	case r.parent == nil:
		return r.variable.holds
	}
	return r.parent.holds().part(r.parent.typ, r.index)
}

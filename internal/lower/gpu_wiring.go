package lower

import (
	"slices"
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/types"
)

// A route is what a part of a varying parameter takes from all that holds it.
type route struct {
	space ir.Space
	name  string
	// dims are the lengths of the arrays around it. With perVertex, the first counts vertices or primitives and takes no locations.
	dims                              []int
	perVertex, perPatch, perPrimitive bool
	interpolation                     []spv.Decoration
	// isLacking, if not nil, is set by a system value that the stage does not have. Parameters have been checked for that.
	isLacking *bool

	// shift moves the locations that the source does not state.
	shift int64
	// Each field of an array of structs is an array of its own. So the layout's locations from start on
	// are spread out by the number of copies, and begin at base.
	start, base, copies int64
}

func (r *route) unit() layout.Unit {
	if r.space == ir.Output {
		return layout.Output
	}
	return layout.Input
}

func (r *route) location(where layout.Place) int64 {
	return r.base + (where.Offset(r.unit())-r.start)*r.copies
}

var interpolationModifiers = [...]struct {
	name       string
	decoration spv.Decoration
}{
	{"nointerpolation", spv.DecorationFlat}, {"flat", spv.DecorationFlat},
	{"pervertex", spv.DecorationFlat}, // until GetAttributeAtVertex asks for more than the first vertex
	{"noperspective", spv.DecorationNoPerspective}, {"centroid", spv.DecorationCentroid}, {"sample", spv.DecorationSample},
}

// enter returns the route of a parameter or field.
func (r route) enter(v *layout.Var) route {
	for _, m := range interpolationModifiers {
		if v.Annotations.Has(m.name) && !slices.Contains(r.interpolation, m.decoration) {
			r.interpolation = append(slices.Clip(r.interpolation), m.decoration)
		}
	}
	r.perPrimitive = r.perPrimitive || v.Annotations.Has("perprimitive")
	if v.Annotations.Attribute("vk::location") != nil {
		r.shift = 0
	}
	return r
}

func (e *gpuEntry) spanOf(where layout.Place) source.Span {
	if at := where.Var.Annotations.Span; at.Start != 0 {
		return at
	}
	return e.annotations.Span
}

func (e *gpuEntry) wireParameter(p *entryParameter, r route) *ir.Wiring {
	// Far more than any device has room for, but little enough to be taken apart.
	const maxSize, maxVertices = 1 << 16, 1 << 12
	if e.repr(p.typ).size > maxSize || r.perVertex && r.dims[0] > maxVertices {
		e.fatalf(diag.LimitExceeded, e.spanOf(p.where), "'%s' is too large to pass between stages", p.name)
	}
	if e.repr(p.typ).hasCount {
		e.rejectVarying(p.where, p.typ)
	}
	r.name, r.copies = p.name, 1
	w := e.wire(p.typ, p.where, r.enter(p.where.Var))
	e.packDistances()
	return w
}

// wire makes the variables for a value of type t.
func (e *gpuEntry) wire(t *types.Type, where layout.Place, r route) *ir.Wiring {
	held := e.irType(t)
	if held.Kind == ir.Struct {
		return e.wireStruct(t, where, r)
	}
	if held.Kind == ir.Array && held.Len == 0 {
		if t.IsUnsized() {
			e.rejectVarying(where, t)
		}
		return &ir.Wiring{}
	}
	if held.IsNumeric() || held.Kind == ir.Array && held.Elem.IsNumeric() {
		if w := e.wireSystemValue(held, where, r); w != nil {
			return w
		}
	}
	switch {
	case held.Kind == ir.Array:
		return e.wireArray(t, where, r)
	case held.IsNumeric() || held.Kind == ir.Pointer:
		return e.wireLocation(held, where, r)
	}
	e.rejectVarying(where, t)
	return &ir.Wiring{}
}

func (e *gpuEntry) wireStruct(t *types.Type, where layout.Place, r route) *ir.Wiring {
	repr := e.laidOut(t)
	w := &ir.Wiring{Parts: make([]*ir.Wiring, len(repr.ir.Fields))}
	if t.IsBuiltin("Conditional") {
		w.Parts[0] = &ir.Wiring{}
		if repr.ir.Fields[0].Type.Len > 0 {
			value := where.Field(0).Element(0)
			value.Var = where.Var
			w.Parts[0].Parts = []*ir.Wiring{e.wire(t.Args[0], value, r)}
		}
		return w
	}
	parts := repr.parts
	if t.Kind == types.Optional {
		parts = []*types.Type{t.Elem(), e.boolType()}[:len(w.Parts)] // a pointer has no flag
	}
	for i, part := range parts {
		index := i
		if repr.slots != nil {
			index = repr.slots[i].index
		}
		if index == noSlot || w.Parts[index] != nil {
			continue
		}
		if repr.slots != nil && repr.slots[i].width > 0 {
			part = e.table.Scalar(repr.ir.Fields[index].Type.Scalar)
		}
		field := where.Field(i)
		inner := r.enter(field.Var)
		inner.name += "." + repr.ir.Fields[index].Name
		w.Parts[index] = e.wire(part, field, inner)
	}
	return w
}

// facesHost reports the inputs and outputs whose locations are the application's concern, and not another stage's.
func (e *gpuEntry) facesHost(r route) bool {
	return e.stage == shader.Vertex && r.space == ir.Input || e.stage == shader.Fragment && r.space == ir.Output
}

func (e *gpuEntry) wireArray(t *types.Type, where layout.Place, r route) *ir.Wiring {
	n := length(t)
	if elem := e.irType(t.Elem()); !elem.IsNumeric() && e.facesHost(r) {
		w, name := &ir.Wiring{Parts: make([]*ir.Wiring, n)}, r.name
		for i := range w.Parts {
			r.name = name + "." + strconv.Itoa(i)
			w.Parts[i] = e.wire(t.Elem(), where.Element(int64(i)), r)
		}
		return w
	}
	r.base, r.start = r.location(where), where.Offset(r.unit())
	r.dims, r.copies = append(slices.Clip(r.dims), n), r.copies*int64(n)
	return &ir.Wiring{Each: e.wire(t.Elem(), where.Element(0), r)}
}

// A variableKey names a variable of an entry point's interface: a built-in, or a location and its index for blending.
type variableKey struct {
	space     ir.Space
	isBuiltIn bool
	number    int64
	index     int
}

// wireLocation wires a value that the pipeline gives no meaning to.
func (e *gpuEntry) wireLocation(t *ir.Type, where layout.Place, r route) *ir.Wiring {
	ts, w := e.b.Types, &ir.Wiring{}
	if !where.Takes(r.unit()) {
		e.sink.Errorf(diag.Unsupported, e.spanOf(where), "the semantic '%s' has no meaning here in Vulkan", where.Var.Semantic)
		return w
	}
	switch {
	case t.Kind == ir.Pointer:
		t = ts.Scalar(scalar.Uint64)
	case t.Kind == ir.Matrix && hasLocationPerColumn(t, where, r):
		t, w.Transposed = ts.Matrix(t.Scalar, t.Elem.Len, t.Len), true
	}
	if t.Scalar == scalar.Bool {
		t = ts.WithScalar(t, scalar.Int32)
	} else if t.Scalar.Size() == 1 {
		t = ts.WithScalar(t, integerKind(32, t.Scalar.IsSigned()))
	}
	if needsVertices := e.stage == shader.Geometry || e.stage == shader.Hull; needsVertices && r.space == ir.Input && !r.perVertex {
		e.sink.Errorf(diag.NotValidVaryingParameter, e.spanOf(where),
			"'%s' is no system value, so a %s shader can only take it as a part of each vertex", r.name, e.stage)
	}
	key := variableKey{space: r.space, number: r.location(where) + r.shift}
	if e.stage == shader.Fragment && r.space == ir.Output {
		key.index = where.Var.Index
	}
	w.Variable = e.newVariable(r.name, t, r)
	if other := e.variables[key]; other != nil && other.Type == w.Variable.Type && r.space == ir.Input {
		w.Variable = other
		return w
	}
	w.Variable.Span = e.spanOf(where)
	lazy.Put(&e.variables, key, w.Variable)
	e.decorateLocation(w.Variable, key, where, r)
	return w
}

func (e *gpuEntry) decorateLocation(g *ir.Global, key variableKey, where layout.Place, r route) {
	g.Decorations = slices.Insert(g.Decorations, 0, decoration(spv.DecorationLocation, key.number))
	if key.index != 0 {
		g.Decorations = append(g.Decorations, decoration(spv.DecorationIndex, int64(key.index)))
	}
	if semantic := where.Var.Semantic; e.options.Reflect && semantic != "" {
		g.Decorations = append(g.Decorations, ir.Decoration{Kind: spv.DecorationUserSemantic, Text: semantic})
	}
	if !e.facesHost(r) {
		for _, kind := range r.interpolation {
			markOnce(g, kind)
		}
	}
}

// markOnce adds a decoration that has no operands, unless g has it.
func markOnce(g *ir.Global, kind spv.Decoration) {
	if !slices.ContainsFunc(g.Decorations, func(d ir.Decoration) bool { return d.Kind == kind }) {
		g.Decorations = append(g.Decorations, ir.Decoration{Kind: kind})
	}
}

// hasLocationPerColumn reports how a matrix is cut into vectors: so as to fill its locations, or else by its order.
func hasLocationPerColumn(t *ir.Type, where layout.Place, r route) bool {
	if t.Len == t.Elem.Len {
		return !where.Type.RowMajor
	}
	return where.Type.Sizes.Of(r.unit()) == int64(t.Elem.Len)
}

// newVariable makes one that holds a t for each element of the route's arrays.
func (e *gpuEntry) newVariable(name string, t *ir.Type, r route) *ir.Global {
	g := &ir.Global{Name: e.unique(globalNames, name), Type: e.arrayed(t, r), Space: r.space}
	add := func(kind spv.Decoration, applies bool) {
		if applies {
			g.Decorations = append(g.Decorations, ir.Decoration{Kind: kind})
		}
	}
	add(spv.DecorationFlat, e.stage == shader.Fragment && r.space == ir.Input && (t.Scalar.IsInteger() || t.Scalar == scalar.Double))
	add(spv.DecorationPatch, r.perPatch)
	add(spv.DecorationPerPrimitiveEXT, r.perPrimitive)
	return g
}

func (e *gpuEntry) arrayed(t *ir.Type, r route) *ir.Type {
	for _, n := range slices.Backward(r.dims) {
		t = e.mod.Types.Array(t, n)
	}
	return t
}

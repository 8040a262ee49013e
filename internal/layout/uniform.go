package layout

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// context is all that a uniform type's layout depends on, besides the type.
type context struct {
	rules    shader.Rules
	rowMajor bool
	// ownSet is set inside a parameter block, whose bindings no shift applies to.
	ownSet bool
}

type typeKey struct {
	source *types.Type
	in     context
}

// maxDepth bounds how deeply the parts of a parameter nest.
const maxDepth = 1024

func (b *builder) within(rules shader.Rules) context {
	return context{rules: rules, rowMajor: b.options.RowMajor}
}

// declaring applies the matrix order that a declaration states.
func (in context) declaring(a *typed.Annotations) context {
	in.rowMajor = a.Has("row_major") || in.rowMajor && !a.Has("column_major")
	return in
}

// nothing is the extent of a type that has no bytes.
func nothing() shader.Extent { return shader.Extent{Align: 1} }

func empty(t *types.Type) *Type { return &Type{Source: t, Stored: t, Extent: nothing()} }

// typeOf lays out a type that the host supplies. Equal questions share one answer, which must not be changed.
func (b *builder) typeOf(t *types.Type, in context) *Type {
	key := typeKey{t, in}
	if known := b.known[key]; known != nil {
		return known
	}
	if b.known == nil {
		b.known = make(map[typeKey]*Type, 32)
	}
	if !b.descend(t) {
		return empty(t)
	}
	result := b.layOut(t, in)
	b.ascend()
	b.known[key] = result
	return result
}

// descend enters a part of a parameter, unless that nests too deeply. After the error it enters none until the next parameter.
func (b *builder) descend(t *types.Type) bool {
	if b.depth == maxDepth {
		b.sink.Errorf(diag.MaximumTypeNestingLevelExceeded, b.at, "the type '%s' nests too deeply to be laid out", t)
		b.tooDeep = true
	}
	if !b.tooDeep {
		b.depth++
	}
	return !b.tooDeep
}

func (b *builder) ascend() {
	b.depth--
	b.tooDeep = b.tooDeep && b.depth > 0
}

// stored returns the type whose bytes a value of type t is.
func (b *builder) stored(t *types.Type) *types.Type {
	switch table := b.prog.Types(); {
	case t.Kind != types.Named:
	case t.Decl.Kind == types.EnumDecl:
		return b.prog.TagType(t)
	case typed.IsDescriptorHandle(t) && b.onGPU():
		return table.Of(types.Vector, table.Scalar(scalar.Uint32), table.Const(2))
	case typed.IsDescriptorHandle(t), typed.IsAtomic(t):
		return b.stored(t.Elem())
	}
	return t
}

func (b *builder) layOut(source *types.Type, in context) *Type {
	t := b.stored(source)
	result := &Type{Source: source, Stored: t, Rules: in.rules, Extent: nothing()}
	switch t.Kind {
	case types.Scalar:
		result.Kind, result.Extent = Scalar, in.rules.Scalar(t.Scalar)
	case types.Vector:
		elem := b.typeOf(t.Elem(), in).Extent
		result.Kind, result.Extent, result.Stride = Vector, in.rules.Vector(elem, t.Args[1].Int), elem.Size
	case types.Matrix:
		// SPIR-V has only matrices of floats, and slangc's code stores the others as arrays of rows.
		if !in.rowMajor && b.onGPU() && !b.stored(t.Elem()).Scalar.IsFloat() {
			in.rowMajor = !b.misreports()
		}
		result.Kind, result.RowMajor = Matrix, in.rowMajor
		result.Extent, result.Stride = in.rules.Matrix(b.typeOf(t.Elem(), in).Extent, t.Args[1].Int, t.Args[2].Int, in.rowMajor)
	case types.Pointer, types.Func:
		result.Kind, result.Extent = Pointer, shader.Address()
	case types.Array:
		return b.array(result, b.typeOf(t.Elem(), in))
	case types.Interface, types.Conjunction:
		return b.existential(result)
	case types.Optional, types.Tuple, types.Pack:
		return b.compound(t, in)
	case types.Named:
		if resource, elem, ok := typed.ResourceOf(t); ok {
			result.Resource = resource
			return b.resource(result, elem, in)
		}
		return b.compound(t, in)
	}
	result.Sizes.add(Bytes, result.Extent.Size)
	return result
}

func (b *builder) array(result, elem *Type) *Type {
	result.Kind, result.Element, result.Len = Array, elem, result.Stored.Args[1].Int
	result.Extent, result.Stride = result.Rules.Array(elem.Extent, result.Len)
	if result.Len == types.Unsized && !b.onGPU() {
		result.Extent = words(2) // a pointer and a count
	}
	if result.Extent.Size == 0 {
		result.Extent = nothing()
	}
	result.Sizes.add(Bytes, result.Extent.Size)
	for _, a := range elem.Sizes {
		switch {
		case a.Unit == Bytes || result.Len == 0:
		case a.Unit.IsDescriptor() || a.Unit == ExistentialType:
			result.Sizes.add(a.Unit, a.N)
		default:
			result.Sizes.add(a.Unit, times(a.N, result.Len))
		}
	}
	return result
}

func times(n, count int64) int64 {
	if n != 0 && (count < 0 || count >= shader.Unbounded/n) {
		return shader.Unbounded
	}
	return n * count
}

// words is the extent of n pointers.
func words(n int64) shader.Extent {
	e, _ := shader.CRules.Array(shader.Address(), n)
	return e
}

// An interface value has a header, which names its type and witness table, and then the value.
const (
	existentialHeader   = 16
	existentialAlign    = 4
	defaultAnyValueSize = 16
)

func (b *builder) existential(result *Type) *Type {
	interfaces := []*types.Type{result.Stored}
	if result.Stored.Kind == types.Conjunction {
		interfaces = result.Stored.Args
	}
	room := int64(-1)
	for _, t := range interfaces {
		if stated, ok := number(b.prog.Annotations(types.Ref{Decl: t.Decl}), "anyValueSize"); ok && (room < 0 || stated < room) {
			room = stated
		}
	}
	if room < 0 {
		room = defaultAnyValueSize
	}
	size := existentialHeader + room
	result.Kind, result.Extent = Interface, shader.Extent{Size: size, Align: existentialAlign, End: size}
	result.Sizes = Amounts{{Unit: Bytes, N: size}, {Unit: ExistentialType, N: 1}, {Unit: ExistentialObject, N: 1}}
	return result
}

// number returns the first argument of an attribute, if it is there.
func number(a *typed.Annotations, attribute string) (int64, bool) {
	if found := a.Attribute(attribute); found != nil && len(found.Args) > 0 {
		return found.Args[0].Int, true
	}
	return 0, false
}

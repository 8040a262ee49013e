package storage

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// A form is how the values of a type lie in the host's memory.
type form struct {
	formKey
	extent shader.Extent
	// stride is the distance between the elements of an array or vector, or the stored rows or columns of a matrix.
	stride int64
	// elem is that of an array or vector, a matrix's row, or the part that it is the same as.
	elem   *form
	fields []fieldForm
	// isReordered says that there is a column-major matrix in it.
	isReordered bool
	// fault says why no buffer on a GPU can hold it, if so.
	fault string

	stored, block *ir.Type // nil until asked for
}

type formKey struct {
	typ   *ir.Type
	rules shader.Rules
	// These are only set for a matrix, and for what holds only matrices without being a struct in memory.
	// A native matrix is SPIR-V's own, whose order and stride a struct's field states.
	byColumns, isNative bool
	// isOpen marks an array whose length the host chooses.
	isOpen bool
	// isSame marks a struct of one field, or an array of one element, that is stored as that part.
	isSame bool
}

type fieldForm struct {
	*form
	offset int64
	// index is among the fields of the stored type, which has none that take no room.
	index int
}

func (f *form) isEmpty() bool { return f.extent.Size == 0 }

func isWrapper(t *ir.Type) bool { return t.Kind == ir.Struct && len(t.Fields) == 1 && t.Fields[0].Same }

// isRecord reports a form that is stored as a struct.
func (f *form) isRecord() bool { return f.typ.Kind == ir.Struct && !f.isSame }

// formOf returns the form of all that is in a buffer, or at an address. As a field of a struct, a matrix may be native.
func (p *pass) formOf(t *ir.Type, rules shader.Rules, order ir.MatrixOrder, isField bool) *form {
	return p.form(formKey{typ: t, rules: rules, byColumns: p.isByColumns(order), isNative: isField && p.onGPU, isOpen: isUnsized(t)})
}

func (p *pass) isByColumns(order ir.MatrixOrder) bool {
	return order == ir.ColumnMajor || order == ir.DefaultOrder && !p.options.RowMajor
}

// form takes a key that may say more than matters to its type.
func (p *pass) form(key formKey) *form {
	t, m := key.typ, key.typ
	for m.Kind == ir.Array || isWrapper(m) {
		m = m.Part(0)
	}
	// SPIR-V has no matrices of integers or bools, and slangc stores them as arrays of rows whatever their order.
	key.byColumns = key.byColumns && m.Kind == ir.Matrix && (m.Scalar.IsFloat() || !p.onGPU)
	key.isNative = key.isNative && m.Kind == ir.Matrix && m.Scalar.IsFloat() && spv.IsVectorLength(m.Len) && spv.IsVectorLength(m.Elem.Len)
	key.isSame = p.onGPU && (isWrapper(t) || key.isSame && t.Kind == ir.Array)
	f := p.forms[key]
	if f != nil {
		return f
	}
	f = &form{formKey: key, isReordered: key.byColumns}
	p.forms[key] = f
	rules, inner := key.rules, formKey{typ: t.Elem, rules: key.rules, byColumns: key.byColumns, isNative: key.isNative}
	if key.isSame {
		inner.typ, inner.isSame = t.Part(0), t.Kind == ir.Struct
		f.elem = p.form(inner)
		f.extent, f.fields, f.fault = f.elem.extent, []fieldForm{{form: f.elem}}, f.elem.fault
		return f
	}
	if t.IsSequence() {
		f.elem = p.form(inner)
	}
	switch t.Kind {
	case ir.Scalar:
		f.extent = rules.Scalar(t.Scalar)
	case ir.Vector:
		f.extent, f.stride = rules.Vector(f.elem.extent, int64(t.Len)), f.elem.extent.Size
	case ir.Matrix:
		f.extent, f.stride = rules.Matrix(f.elem.elem.extent, int64(t.Len), int64(t.Elem.Len), !f.byColumns)
	case ir.Array:
		n := int64(t.Len)
		if key.isOpen {
			n = -1
		}
		f.extent, f.stride = rules.Array(f.elem.extent, n)
		f.isReordered, f.fault = f.elem.isReordered, f.elem.fault
		if t.Count != nil && !f.elem.isEmpty() {
			f.fault = "a specialization constant decides the length of an array in it"
		} else if f.elem.extent.Size == shader.Unbounded {
			f.fault = "its elements hold an array of no stated length"
		}
	case ir.Struct:
		p.layFields(f)
	case ir.Pointer, ir.Function:
		f.extent = shader.Address()
	default:
		f.extent.Align = 1
	}
	return f
}

func (p *pass) layFields(f *form) {
	s, count := f.rules.Struct(), 0
	f.fields = make([]fieldForm, len(f.typ.Fields))
	for i, field := range f.typ.Fields {
		key := formKey{typ: field.Type, rules: f.rules, byColumns: p.isByColumns(field.Order), isNative: p.onGPU, isOpen: field.Unsized}
		if field.Same {
			key.byColumns = f.byColumns
		}
		part := fieldForm{form: p.form(key), offset: field.Offset, index: i}
		if field.HasOffset {
			s.Put(part.extent, field.Offset)
		} else {
			part.offset = s.Add(part.extent)
		}
		if p.onGPU {
			if part.index = count; !part.isEmpty() {
				count++
			}
		}
		f.fields[i], f.isReordered, f.fault = part, f.isReordered || part.isReordered, cmp.Or(f.fault, part.fault)
	}
	f.extent = s.Extent()
}

// special returns f, or nil if the CPU's memory holds such a value as a variable does.
func (p *pass) special(f *form) *form {
	if !p.onGPU && !f.isReordered {
		return nil
	}
	return f
}

// pointeeForm returns the form of what a pointer of type t leads to, if that is not as in a variable.
func (p *pass) pointeeForm(t *ir.Type) *form {
	if !p.onGPU && t.Rules == shader.DefaultRules {
		return nil
	}
	return p.special(p.formOf(t.Elem, p.options.PointerRules(t.Rules), ir.DefaultOrder, false))
}

// addressType returns the type of the addresses that pointers of type t hold.
func (p *pass) addressType(t *ir.Type) *ir.Type {
	if !p.onGPU {
		return t
	}
	f := p.pointeeForm(t)
	if f.isEmpty() {
		return p.types.DevicePointer(p.uintType(), 0)
	}
	return p.types.DevicePointer(p.storedType(f), f.extent.Stride()%shader.Unbounded)
}

func (p *pass) uintType() *ir.Type { return p.types.Scalar(scalar.Uint32) }

// storedScalar returns the kind that stands for k in the host's memory.
func (p *pass) storedScalar(k scalar.Kind, rules shader.Rules) scalar.Kind {
	switch {
	case k != scalar.Bool || !p.onGPU:
		return k
	case rules.Scalar(k).Size == 1:
		return scalar.Uint8
	}
	return scalar.Uint32
}

// storedType returns the type that describes the memory of a form. On a GPU that form must not be empty.
func (p *pass) storedType(f *form) *ir.Type {
	switch t := f.typ; {
	case f.stored != nil:
	case p.special(f) == nil:
		f.stored = t
	case f.isSame:
		f.stored = p.storedType(f.elem)
	case t.Kind == ir.Scalar:
		f.stored = p.types.Scalar(p.storedScalar(t.Scalar, f.rules))
	case t.Kind == ir.Vector:
		f.stored = p.storedVector(f, t.Len)
	case t.Kind == ir.Matrix && f.isNative:
		f.stored = t
	case t.Kind == ir.Matrix && f.byColumns:
		f.stored = p.storedArray(p.storedVector(f, t.Len), t.Elem.Len, f.stride)
	case t.IsSequence():
		f.stored = p.storedArray(p.storedType(f.elem), t.Len, f.stride)
	case t.Kind == ir.Struct:
		f.stored = p.newStruct(f, t.Name)
		p.fillStruct(f.stored, f)
	case t.Kind == ir.Function: // only its room
		f.stored = p.types.Vector(scalar.Uint32, 2)
	default:
		f.stored = p.addressType(t)
	}
	return f.stored
}

// storedVector returns the type of n scalars of a vector or matrix. On a GPU that is a vector only if SPIR-V has such a one.
func (p *pass) storedVector(f *form, n int) *ir.Type {
	k := p.storedScalar(f.typ.Scalar, f.rules)
	if spv.IsVectorLength(n) {
		return p.types.Vector(k, n)
	}
	if n == 1 {
		return p.types.Scalar(k)
	}
	return p.storedArray(p.types.Scalar(k), n, int64(k.Size()))
}

func (p *pass) storedArray(elem *ir.Type, n int, stride int64) *ir.Type {
	if !p.onGPU {
		return p.types.Array(elem, n)
	}
	return p.types.ExplicitArray(elem, n, stride)
}

var rulesSuffixes = [...]string{
	shader.Std140: "_std140", shader.Std430: "_std430", shader.ScalarRules: "_natural", shader.CRules: "_c",
	shader.D3DConstantRules: "_d3dConstant", shader.D3DStructuredRules: "_d3dStructured",
}

func (p *pass) newStruct(f *form, name string) *ir.Type {
	t := p.newNamed(ir.Struct, name+rulesSuffixes[f.rules])
	t.Explicit = p.onGPU
	return t
}

func (p *pass) fillStruct(t *ir.Type, f *form) {
	t.Block = t.Block || p.onGPU && f.extent.Size == shader.Unbounded
	for i, part := range f.fields {
		if !part.isEmpty() || !p.onGPU {
			t.Fields = append(t.Fields, p.storedField(f.typ.Fields[i].Name, part.form, part.offset))
		}
	}
}

func (p *pass) storedField(name string, f *form, offset int64) ir.Field {
	field := ir.Field{Name: name, Type: p.storedType(f)}
	if !p.onGPU {
		return field
	}
	field.Decorations = []ir.Decoration{{Kind: spv.DecorationOffset, Words: []uint32{uint32(offset)}}}
	if f.isNative {
		for f.typ.Kind != ir.Matrix {
			f = f.elem
		}
		// What the IR calls a row is a column to SPIR-V.
		order := spv.DecorationColMajor
		if f.byColumns {
			order = spv.DecorationRowMajor
		}
		field.Decorations = slices.Concat(field.Decorations, []ir.Decoration{
			{Kind: order}, {Kind: spv.DecorationMatrixStride, Words: []uint32{uint32(f.stride)}},
		})
	}
	return field
}

// blockType returns the struct of a buffer that holds f. That has the fields of a struct, and else f as its only one.
func (p *pass) blockType(f *form) *ir.Type {
	switch {
	case f.block != nil:
	case f.isRecord():
		f.block = p.newStruct(f, f.typ.Name)
		f.block.Block = true
		p.fillStruct(f.block, f)
	default:
		f.block = p.newStruct(f, "Buffer")
		f.block.Block = true
		if !f.isEmpty() {
			f.block.Fields = []ir.Field{p.storedField("data", f, 0)}
		}
	}
	return f.block
}

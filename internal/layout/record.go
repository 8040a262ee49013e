package layout

import (
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// record builds the Type of a struct, member by member.
type record struct {
	*Type
	bytes shader.Struct
}

func (b *builder) newRecord(t *types.Type, rules shader.Rules) *record {
	return &record{&Type{Kind: Struct, Source: t, Stored: t, Rules: rules}, rules.Struct()}
}

// add places a member after the others in every unit.
func (r *record) add(v *Var) {
	r.addBytes(v)
	r.addUnits(v)
}

func (r *record) addBytes(v *Var) {
	if r.Members = append(r.Members, v); v.Type.Sizes.Has(Bytes) {
		v.Offsets = append(v.Offsets, Amount{Unit: Bytes, N: r.bytes.Add(v.Type.Extent)})
	}
}

// putBytes places a member at the offset that the source gives it.
func (r *record) putBytes(v *Var, offset int64) {
	r.bytes.Put(v.Type.Extent, offset)
	r.Members, v.Offsets = append(r.Members, v), append(v.Offsets, Amount{Unit: Bytes, N: offset})
}

// addUnits places a member in each unit that it has no offset in yet.
func (r *record) addUnits(v *Var) {
	for _, a := range v.Type.Sizes {
		if !v.Offsets.Has(a.Unit) {
			v.Offsets = append(v.Offsets, Amount{Unit: a.Unit, N: r.Sizes.add(a.Unit, a.N)})
		}
	}
}

func (r *record) finish() *Type {
	if r.Extent = r.bytes.Extent(); r.Extent.Size == 0 {
		r.Extent = nothing()
	}
	r.Sizes.add(Bytes, r.Extent.Size)
	return r.Type
}

// part is a member of a struct, tuple or Optional that is not laid out yet.
type part struct {
	*Var
	source *types.Type
}

// partsOf returns the members of a type, and the one that holds each of its fields.
func (b *builder) partsOf(t *types.Type) (members []part, fields []*Var) {
	add := func(v *Var, of *types.Type) { members, fields = append(members, part{v, of}), append(fields, v) }
	switch t.Kind {
	case types.Optional:
		if add(implicit(""), t.Elem()); !canSayNone(t.Elem()) {
			add(implicit(""), b.prog.Types().Scalar(scalar.Bool))
		}
	case types.Tuple, types.Pack:
		for _, elem := range t.Untupled().Args {
			add(implicit(""), elem)
		}
	case types.Named:
		if t.Decl.Kind == types.ClassDecl {
			b.sink.Errorf(diag.ClassTypeNotSupported, b.at, "a shader parameter cannot hold the class '%s'", t)
			break
		}
		return b.fieldsOf(t)
	}
	return members, fields
}

// implicit returns a member that nothing declares.
func implicit(name string) *Var { return &Var{Name: name, Annotations: &typed.Annotations{}} }

// canSayNone reports the types that have a value to spare for `none`.
func canSayNone(t *types.Type) bool {
	return t.Kind == types.Pointer || t.Kind == types.Optional || t.IsExistential()
}

func (b *builder) fieldsOf(t *types.Type) (members []part, fields []*Var) {
	if b.prog.CLayout(t) != nil {
		b.sink.Errorf(diag.Unsupported, t.Decl.Span, "a shader's parameters cannot hold '%s', since it has a layout of C's", t)
	}
	packer := typed.BitPacker{MSVC: b.options.MSVCBitFields}
	stored, table, integers := b.prog.Fields(t), b.prog.Types(), 0
	members, fields = make([]part, 0, len(stored)), make([]*Var, len(stored))
	for i, f := range stored {
		_, first := packer.Add(f, b.stored(f.Type).Scalar.Size())
		switch {
		case f.Decl.Kind == types.StructDecl:
			members = append(members, part{implicit("$base"), f.Type})
		case !f.IsBits:
			v := &Var{Name: f.Decl.Name, Decl: f.Decl, Annotations: b.prog.Annotations(table.Ref(f.Decl, t.Args))}
			members = append(members, part{v, f.Type})
		case f.Bits == 0:
			fields[i] = unnamed(empty(f.Type))
			continue
		case first:
			members = append(members, part{Var: implicit("$bit_field_backing_" + strconv.Itoa(integers))})
			integers++
		}
		last := &members[len(members)-1]
		if fields[i] = last.Var; f.IsBits {
			last.source = table.Scalar(packer.Integer())
		}
	}
	return members, fields
}

// isConditional reports Conditional<T, present>, whose one field is an array of one element or none.
func isConditional(t *types.Type) bool {
	return t.IsBuiltin("Conditional")
}

// wrapped returns the value in a type that adds no bytes to it, or nil.
func wrapped(t *types.Type) *types.Type {
	if t.Kind == types.Optional && canSayNone(t.Elem()) || isConditional(t) && t.Args[1].Int != 0 {
		return t.Elem()
	}
	return nil
}

// wrap makes the Type for t of that of the value that is wrapped in it. Its parts have the shape that t's have.
func (b *builder) wrap(t *types.Type, value *Type) *Type {
	members, fields := b.partsOf(t)
	held := value
	if isConditional(t) {
		held = &Type{Kind: Array, Len: 1, Element: value, Stride: value.Extent.Stride()}
		held.resemble(members[0].source, value)
	}
	fields[0].Type = held
	result := &Type{Kind: Struct, Fields: fields, Members: fields}
	return result.resemble(t, value)
}

func (t *Type) resemble(source *types.Type, value *Type) *Type {
	t.Source, t.Stored, t.Same = source, source, value
	t.Sizes, t.Rules, t.Extent = value.Sizes, value.Rules, value.Extent
	return t
}

// compound lays out a struct, a tuple or an Optional that the host supplies.
func (b *builder) compound(t *types.Type, in context) *Type {
	if value := wrapped(t); value != nil {
		return b.wrap(t, b.typeOf(value, in))
	}
	r := b.newRecord(t, in.rules)
	members, fields := b.partsOf(t)
	r.Fields = fields
	outer := b.at
	for _, m := range members {
		inner := in
		if m.Decl != nil && !m.Decl.Is(types.Builtin) {
			b.at, inner.rowMajor = m.Annotations.Span, b.options.RowMajor
		}
		m.Type = b.typeOf(m.source, inner.declaring(m.Annotations))
		// Those with packoffset come first, and the others after the last of them.
		if offset, ok := b.packOffset(m.Annotations); ok && m.Type.Sizes.Has(Bytes) {
			r.putBytes(m.Var, offset)
			r.addUnits(m.Var)
		}
	}
	b.at = outer
	r.bytes.SkipAll()
	for _, m := range members {
		if m.Offsets.Has(Bytes) {
			continue
		}
		if offset, ok := number(m.Annotations, "vk::offset"); ok && b.onGPU() && m.Type.Sizes.Has(Bytes) && !b.misreports() {
			r.putBytes(m.Var, offset)
			r.addUnits(m.Var)
		} else {
			r.add(m.Var)
		}
	}
	return r.finish()
}

package lower

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// describeField says how the source wants field i of the struct t to lie in the host's memory.
func (l *lowerer) describeField(t *types.Type, i int, field *ir.Field) {
	d := l.repr(t).fields[i].Decl
	field.Unsized = l.isForGPU() && l.repr(t).fields[i].Type.IsUnsized()
	field.Same = l.options.Target != shader.Host && t.IsBuiltin("Conditional") && field.Type.Len == 1
	if l.options.Target == shader.Host || d.Is(types.Builtin) {
		return
	}
	written := l.prog.Annotations(l.table.Ref(d, t.Args))
	field.Order = statedOrder(written)
	if offset := written.Attribute("vk::offset"); offset != nil && l.options.Target == shader.SPIRV {
		field.HasOffset, field.Offset = true, offset.Args[0].Int
	}
}

func statedOrder(written *typed.Annotations) ir.MatrixOrder {
	switch {
	case written.Has("row_major"):
		return ir.RowMajor
	case written.Has("column_major"):
		return ir.ColumnMajor
	}
	return ir.DefaultOrder
}

// placeField gives a field of a buffer's outermost struct the offset and the matrix order that the layout has chosen.
func placeField(field *ir.Field, where layout.Place) {
	field.HasOffset, field.Offset = where.Takes(layout.Bytes), where.Offset(layout.Bytes)
	t := where.Type
	field.Unsized = t.Kind == layout.Array && t.Len == types.Unsized
	for t.Kind == layout.Array || t.Same != nil {
		t = cmp.Or(t.Same, t.Element)
	}
	if field.Order = ir.ColumnMajor; t.RowMajor {
		field.Order = ir.RowMajor
	}
}

// bind returns the Binding of a parameter or a part of one, or nil if it has no resources.
// The memory qualifiers are those of what holds it.
func (l *lowerer) bind(where layout.Place, t *ir.Type, name string, qualifiers []ir.Decoration) *ir.Binding {
	if !slices.ContainsFunc(where.Type.Sizes, isBound) {
		return nil
	}
	if l.bindings++; l.bindings > maxBindings {
		l.fatalf(diag.LimitExceeded, where.Var.Annotations.Span, "the shader's parameters have more than %d parts that are or hold resources", maxBindings)
	}
	qualifiers = withQualifiers(qualifiers, where.Var.Annotations)
	for ; where.Type.Kind == layout.Array; where = where.Element(0) {
		t = t.Elem
	}
	if t.Kind == ir.Handle {
		b := l.bindHandle(where, t, name, qualifiers)
		if where.Type.Kind == layout.Block {
			l.placeBlockFields(where)
			b.Contents = l.bind(where.Contents(), t.Elem, name, nil)
		}
		return b
	}
	b := &ir.Binding{Fields: make([]*ir.Binding, len(t.Fields))}
	for i, v := range where.Type.Fields {
		if j := l.storedIndex(where.Type.Source, i); j != noSlot && j < len(t.Fields) {
			if b.Fields[j] = l.bind(where.Field(i), t.Fields[j].Type, name+"."+v.Name, qualifiers); b.Fields[j] != nil {
				b.Fields[j].Span = l.declaredAt(where.Type.Source)
			}
		}
	}
	return b
}

// storedIndex returns the field of the IR's struct that holds field i of t.
func (l *lowerer) storedIndex(t *types.Type, i int) int {
	if slots := l.laidOut(t).slots; i < len(slots) {
		return slots[i].index
	}
	return i
}

// placeBlockFields follows packoffset, which only the members of a cbuffer may have.
func (l *lowerer) placeBlockFields(block layout.Place) {
	if d := block.Var.Decl; d == nil || !d.Is(types.Transparent) {
		return
	}
	where := block.Contents()
	for i := range where.Type.Fields {
		if j := l.storedIndex(where.Type.Source, i); j != noSlot {
			placeField(&l.irType(where.Type.Source).Fields[j], where.Field(i))
		}
	}
}

func (l *lowerer) bindHandle(where layout.Place, t *ir.Type, name string, qualifiers []ir.Decoration) *ir.Binding {
	b, resource, at := &ir.Binding{Name: name, Span: where.Var.Annotations.Span, Order: statedOrder(where.Var.Annotations)}, t.Resource, where.Binding()
	unit := layout.Slot
	if where.Type.Kind == layout.Block {
		unit, _ = where.Type.Buffer()
		resource.Rules = where.Contents().Type.Rules
	}
	switch unit {
	case layout.PushConstant:
		b.Space = ir.PushConstant
	case layout.ShaderRecord:
		b.Space = ir.ShaderRecord
	case layout.Slot:
		b.Decorations = append(descriptorAt(at), qualifiers...)
	}
	if resource.Kind == shader.Texture {
		resource.Format = l.imageFormat(where.Type.Source, where.Var.Annotations)
	}
	if resource.Shape == shader.ShapeSubpass {
		b.Decorations = append(b.Decorations, decoration(spv.DecorationInputAttachmentIndex, where.Offset(layout.InputAttachment)))
	}
	if resource.Access == shader.Append || resource.Access == shader.Consume {
		at.Index++
		b.Counter = &ir.Binding{Name: name + ".counter", Type: t, Decorations: descriptorAt(at)}
	}
	b.Type = l.mod.Types.Handle(resource, t.Elem)
	return b
}

// imageFormat returns the format of a resource whose declaration, if there is one, has these annotations. A storage image that
// states none has that of its texels. But 32-bit floats so often stand for a smaller format that theirs stays unknown.
func (l *lowerer) imageFormat(image *types.Type, written *typed.Annotations) shader.ImageFormat {
	resource, texel, _ := typed.ResourceOf(image)
	if attribute := written.Attribute("format"); attribute != nil {
		format, _ := shader.ParseImageFormat(attribute.Args[0].Text)
		return format
	}
	if resource.Kind != shader.Texture || resource.Format != 0 || resource.Access == shader.Read || l.options.UnknownImageFormats {
		return resource.Format
	}
	format := typed.FormatOf(texel, written)
	if info := format.Info(); info.Kind == shader.FloatChannels && info.Size == 4*info.Channels {
		return 0
	}
	return format
}

func descriptorAt(at shader.Binding) []ir.Decoration {
	return []ir.Decoration{decoration(spv.DecorationBinding, int64(at.Index)), decoration(spv.DecorationDescriptorSet, int64(at.Set))}
}

func decoration(kind spv.Decoration, word int64) ir.Decoration {
	return ir.Decoration{Kind: kind, Words: []uint32{uint32(word)}}
}

var memoryQualifiers = [...]struct {
	modifier string
	kind     spv.Decoration
}{
	{"globallycoherent", spv.DecorationCoherent},
	{"coherent", spv.DecorationCoherent},
	{"volatile", spv.DecorationVolatile},
	{"restrict", spv.DecorationRestrict},
	{"readonly", spv.DecorationNonWritable},
	{"writeonly", spv.DecorationNonReadable},
}

func withQualifiers(list []ir.Decoration, written *typed.Annotations) []ir.Decoration {
	for _, q := range memoryQualifiers {
		if written.Has(q.modifier) && !slices.ContainsFunc(list, func(d ir.Decoration) bool { return d.Kind == q.kind }) {
			list = append(slices.Clip(list), ir.Decoration{Kind: q.kind})
		}
	}
	return list
}

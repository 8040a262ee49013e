package spirv

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

type typeTable struct {
	scalars [scalar.KindCount]id
	// types has a zero for a struct whose members are being declared.
	types map[*ir.Type]id
	// depth counts such structs, and forward lists the pointers that wait for the end of the outermost.
	depth   int
	forward []*ir.Type
}

func (w *writer) scalarType(k scalar.Kind) id {
	if w.scalars[k] != 0 {
		return w.scalars[k]
	}
	switch {
	case k == scalar.Bool:
		w.scalars[k] = w.declare(spv.OpTypeBool, 0)
	case k.IsFloat():
		w.scalars[k] = w.declare(spv.OpTypeFloat, 0, uint32(k.Width()))
	default:
		w.scalars[k] = w.declare(spv.OpTypeInt, 0, uint32(k.Width()), bit(k.IsSigned()))
	}
	return w.scalars[k]
}

func bit(b bool) uint32 { return uint32(scalar.FromBool(b)) }

func (w *writer) typeOf(t *ir.Type) id {
	if t.Kind == ir.Scalar {
		return w.scalarType(t.Scalar)
	}
	result, seen := w.types[t]
	switch {
	case result != 0:
		return result
	case seen:
		w.errorf(diag.Unsupported, "SPIR-V cannot declare '%s', which points to an array of itself", t.Name)
		return 0
	}
	result = w.newType(t)
	w.types[t] = result
	for w.depth == 0 && len(w.forward) > 0 {
		w.finishPointer()
	}
	return result
}

func (w *writer) newType(t *ir.Type) id {
	switch t.Kind {
	case ir.Void:
		return w.voidType()
	case ir.Vector:
		return w.declare(spv.OpTypeVector, 0, w.typeOf(t.Elem), uint32(t.Len))
	case ir.Matrix:
		return w.declare(spv.OpTypeMatrix, 0, w.typeOf(t.Elem), uint32(t.Len))
	case ir.Array:
		if t.Count != nil {
			return w.strided(spv.OpTypeArray, t.Stride, w.typeOf(t.Elem), w.formula(t.Count))
		}
		if t.Len <= 0 {
			return w.strided(spv.OpTypeRuntimeArray, t.Stride, w.typeOf(t.Elem))
		}
		return w.strided(spv.OpTypeArray, t.Stride, w.typeOf(t.Elem), w.uint(uint32(t.Len)))
	case ir.Struct:
		return w.structType(t)
	case ir.Pointer:
		if t.Space != ir.Device {
			return w.pointerType(spv.StorageClassFunction, t.Elem)
		}
		if w.depth > 0 && t.Elem.Kind == ir.Struct && w.types[t.Elem] == 0 {
			result := w.newID()
			w.put(&w.declarations, spv.OpTypeForwardPointer, result, uint32(spv.StorageClassPhysicalStorageBuffer))
			w.forward = append(w.forward, t)
			return result
		}
		pointee := w.typeOf(t.Elem)
		if own := w.types[t]; own != 0 { // the pointee holds such a pointer
			return own
		}
		return w.strided(spv.OpTypePointer, t.Stride, uint32(spv.StorageClassPhysicalStorageBuffer), pointee)
	case ir.Handle:
		return w.handleType(t)
	}
	w.errorf(diag.Unsupported, "SPIR-V has no type like %v", t)
	return 0
}

func (w *writer) voidType() id { return w.declare(spv.OpTypeVoid, 0) }

// finishPointer defines the pointer that was last declared forward.
func (w *writer) finishPointer() {
	t := w.forward[len(w.forward)-1]
	w.forward = w.forward[:len(w.forward)-1]
	w.depth++ // so that a long chain of pointers makes a loop, and no recursion
	pointee := w.typeOf(t.Elem)
	w.depth--
	w.define(&w.declarations, spv.OpTypePointer, 0, w.types[t], uint32(spv.StorageClassPhysicalStorageBuffer), pointee)
	if t.Stride != 0 {
		w.decorate(w.types[t], spv.DecorationArrayStride, uint32(t.Stride))
	}
}

// strided declares an array or pointer type, which has an id for each stride.
func (w *writer) strided(op spv.Op, stride int64, operands ...uint32) id {
	result, first := w.once(op, uint32(stride), operands)
	if first {
		w.define(&w.declarations, op, 0, result, operands...)
		if stride != 0 {
			w.decorate(result, spv.DecorationArrayStride, uint32(stride))
		}
	}
	return result
}

func (w *writer) pointerType(class spv.StorageClass, pointee *ir.Type) id {
	return w.declare(spv.OpTypePointer, 0, uint32(class), w.typeOf(pointee))
}

func (w *writer) structType(t *ir.Type) id {
	w.types[t] = 0
	w.depth++
	w.limit("members in a struct", len(t.Fields), maxMembers)
	members := make([]id, len(t.Fields))
	for i, field := range t.Fields {
		members[i] = w.typeOf(field.Type)
	}
	w.depth--
	result := w.define(&w.declarations, spv.OpTypeStruct, 0, w.newID(), members...)
	w.name(t.Name, result)
	if w.bufferBlocks[t] {
		w.decorate(result, spv.DecorationBufferBlock)
	} else if t.Block {
		w.decorate(result, spv.DecorationBlock)
	}
	for i, field := range t.Fields {
		w.name(field.Name, result, uint32(i))
		w.annotate(field.Decorations, result, uint32(i))
	}
	return result
}

// annotate writes the decorations of an id, or of one of its members.
func (w *writer) annotate(list []ir.Decoration, target ...uint32) {
	plain, withText := spv.OpDecorate, spv.OpDecorateString
	if len(target) == 2 {
		plain, withText = spv.OpMemberDecorate, spv.OpMemberDecorateString
	}
	var buffer [8]uint32
	for _, d := range list {
		operands := append(append(buffer[:0], target...), uint32(d.Kind))
		switch {
		case w.vulkanModel && (d.Kind == spv.DecorationCoherent || d.Kind == spv.DecorationVolatile):
			// Each access says so instead.
		case d.Text != "":
			w.putOnce(&w.annotations, withText, spv.AppendString(operands, d.Text)...)
		default:
			w.putOnce(&w.annotations, plain, append(operands, d.Words...)...)
		}
	}
}

func (w *writer) handleType(t *ir.Type) id {
	switch t.Resource.Kind {
	case shader.Texture:
		if t.Resource.Combined && t.Resource.Shape != shader.ShapeBuffer {
			return w.sampledImageType(t)
		}
		return w.imageType(t)
	case shader.Sampler:
		return w.declare(spv.OpTypeSampler, 0)
	case shader.AccelerationStructure:
		return w.declare(spv.OpTypeAccelerationStructureKHR, 0)
	case shader.RayQuery:
		return w.declare(spv.OpTypeRayQueryKHR, 0)
	case shader.HitObject:
		return w.declare(spv.OpTypeHitObjectEXT, 0)
	case shader.HitObjectNV:
		return w.declare(spv.OpTypeHitObjectNV, 0)
	}
	w.errorf(diag.Unsupported, "SPIR-V has no type like %v", t)
	return 0
}

func (w *writer) sampledImageType(t *ir.Type) id {
	return w.declare(spv.OpTypeSampledImage, 0, w.imageType(t))
}

var dimensions = [...]spv.Dim{
	shader.Shape1D: spv.Dim1D, shader.Shape2D: spv.Dim2D, shader.Shape3D: spv.Dim3D, shader.ShapeCube: spv.DimCube,
	shader.ShapeBuffer: spv.DimBuffer, shader.ShapeSubpass: spv.DimSubpassData,
}

func (w *writer) imageType(t *ir.Type) id {
	const depth, maybeDepth, withSampler, forStorage = 1, 2, 1, 2
	r := t.Resource
	holds, use := uint32(maybeDepth), uint32(withSampler)
	if r.Shadow {
		holds = depth
	}
	if r.Access != shader.Read || r.Shape == shader.ShapeSubpass {
		use = forStorage
	}
	return w.declare(spv.OpTypeImage, 0, w.scalarType(sampledKind(t.Elem)), uint32(dimensions[r.Shape]), holds,
		bit(r.Arrayed), bit(r.Multisampled), use, uint32(r.Format.Info().SPIRV))
}

// sampledKind returns the scalar in which an image gives and takes texels of type t.
func sampledKind(t *ir.Type) scalar.Kind {
	switch k := t.Scalar; {
	case !t.IsNumeric() || k.IsFloat():
		return scalar.Float
	case k.Width() == 64:
		return k
	case k.IsSigned():
		return scalar.Int32
	}
	return scalar.Uint32
}

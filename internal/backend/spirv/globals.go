package spirv

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

func (w *writer) uint(n uint32) id { return w.scalarConstant(scalar.Uint32, scalar.Bits(n)) }

func (w *writer) scalarConstant(k scalar.Kind, bits scalar.Bits) id {
	if k == scalar.Bool {
		return w.declare(spv.OpConstantFalse-spv.Op(bits), w.scalarType(k))
	}
	var buffer [2]uint32
	return w.declare(spv.OpConstant, w.scalarType(k), appendLiteral(buffer[:0], k, bits)...)
}

func appendLiteral(words []uint32, k scalar.Kind, bits scalar.Bits) []uint32 {
	if k.Width() == 64 {
		return append(words, uint32(bits), uint32(bits>>32))
	}
	return append(words, uint32(bits))
}

// uniformConstant returns a scalar, or a vector with the same in each element.
func (w *writer) uniformConstant(t *ir.Type, bits scalar.Bits) id {
	x := w.scalarConstant(t.Scalar, bits)
	if t.Kind == ir.Scalar {
		return x
	}
	return w.declare(spv.OpConstantComposite, w.typeOf(t), []id{x, x, x, x}[:t.Len]...)
}

// constant takes nil for all zeros.
func (w *writer) constant(t *ir.Type, c *ir.Constant) id {
	switch {
	case c == nil && t.Kind <= ir.Vector:
		return w.uniformConstant(t, 0)
	case t.Kind == ir.Scalar:
		return w.scalarConstant(t.Scalar, scalar.Bits(c.Bits))
	case c == nil || len(c.Elems) == 0:
		return w.declare(spv.OpConstantNull, w.typeOf(t))
	}
	parts := make([]id, len(c.Elems))
	for i := range parts {
		parts[i] = w.constant(t.Part(i), &c.Elems[i])
	}
	return w.declare(spv.OpConstantComposite, w.typeOf(t), parts...)
}

var storageClasses = [...]spv.StorageClass{
	ir.Static:               spv.StorageClassPrivate,
	ir.Group:                spv.StorageClassWorkgroup,
	ir.Input:                spv.StorageClassInput,
	ir.Output:               spv.StorageClassOutput,
	ir.Descriptor:           spv.StorageClassUniformConstant,
	ir.Uniform:              spv.StorageClassUniform,
	ir.Storage:              spv.StorageClassStorageBuffer,
	ir.PushConstant:         spv.StorageClassPushConstant,
	ir.ShaderRecord:         spv.StorageClassShaderRecordBufferKHR,
	ir.RayPayload:           spv.StorageClassRayPayloadKHR,
	ir.IncomingRayPayload:   spv.StorageClassIncomingRayPayloadKHR,
	ir.HitAttribute:         spv.StorageClassHitAttributeKHR,
	ir.HitObjectAttribute:   spv.StorageClassHitObjectAttributeEXT,
	ir.HitObjectAttributeNV: spv.StorageClassHitObjectAttributeNV,
	ir.CallableData:         spv.StorageClassCallableDataKHR,
	ir.IncomingCallableData: spv.StorageClassIncomingCallableDataKHR,
	ir.TaskPayload:          spv.StorageClassTaskPayloadWorkgroupEXT,
	ir.Device:               spv.StorageClassPhysicalStorageBuffer,
}

func (w *writer) storageClass(space ir.Space) spv.StorageClass {
	switch {
	case space == ir.Storage && w.bufferBlocks != nil:
		return spv.StorageClassUniform
	case int(space) >= len(storageClasses):
		w.errorf(diag.Unsupported, "this variable has no place in SPIR-V")
		return spv.StorageClassPrivate
	}
	return storageClasses[space]
}

// findBufferBlocks spares an old version the extension for storage buffers, unless a struct serves other buffers too.
func (w *writer) findBufferBlocks() {
	if w.version >= spv.V1_3 {
		return
	}
	blocks := map[*ir.Type]bool{}
	for _, g := range w.m.Globals {
		if t := g.Type.Innermost(); t.Block {
			if storage, seen := blocks[t]; seen && storage != (g.Space == ir.Storage) {
				return
			}
			blocks[t] = g.Space == ir.Storage
		}
	}
	w.bufferBlocks = blocks
}

// global returns a variable, or a specialization constant.
func (w *writer) global(g *ir.Global) id {
	if result := w.globals[g]; result != 0 {
		return result
	}
	if at := w.at; g.Span.Start != 0 {
		w.at = g.Span
		defer func() { w.at = at }()
	}
	var result id
	if g.Space == ir.Specialization {
		result = w.specializationConstant(g)
	} else {
		result = w.variable(g)
	}
	w.globals[g] = result
	w.name(g.Name, result)
	w.annotate(g.Decorations, result)
	return result
}

func (w *writer) specializationConstant(g *ir.Global) id {
	var bits scalar.Bits
	if g.Init != nil {
		bits = scalar.Bits(g.Init.Bits)
	}
	if g.Type.Is(scalar.Bool) {
		return w.define(&w.declarations, spv.OpSpecConstantFalse-spv.Op(bits), w.typeOf(g.Type), w.newID())
	}
	return w.define(&w.declarations, spv.OpSpecConstant, w.typeOf(g.Type), w.newID(), appendLiteral(nil, g.Type.Scalar, bits)...)
}

func (w *writer) variable(g *ir.Global) id {
	class := w.storageClass(g.Space)
	typ, operands := w.pointerType(class, g.Type), []uint32{uint32(class)}
	if (g.Space == ir.Static || g.Space == ir.Output && g.Init != nil) && !g.Type.HoldsPointer() && g.Type.Innermost().Kind != ir.Handle {
		operands = append(operands, w.constant(g.Type, g.Init))
	}
	result := w.define(&w.declarations, spv.OpVariable, typ, w.newID(), operands...)
	if g.Type.Innermost().Kind == ir.Pointer {
		w.decorate(result, spv.DecorationAliasedPointer)
	}
	if !w.vulkanModel && w.changesUnseen(g) && g.Decoration(spv.DecorationVolatile) == nil {
		w.decorate(result, spv.DecorationVolatile)
	}
	w.debug.global(g, result)
	return result
}

// changesUnseen reports the built-in inputs that Vulkan wants read as volatile.
func (w *writer) changesUnseen(g *ir.Global) bool {
	builtIn := g.Decoration(spv.DecorationBuiltIn)
	if builtIn == nil {
		return false
	}
	switch spv.BuiltIn(builtIn.Words[0]) {
	case spv.BuiltInHelperInvocation:
		return w.version >= spv.V1_6
	case spv.BuiltInRayTmaxKHR:
		return slices.ContainsFunc(w.m.EntryPoints, func(e *ir.EntryPoint) bool { return e.Stage == shader.Intersection })
	case spv.BuiltInSubgroupSize, spv.BuiltInSubgroupLocalInvocationId, spv.BuiltInSubgroupEqMask, spv.BuiltInSubgroupGeMask,
		spv.BuiltInSubgroupGtMask, spv.BuiltInSubgroupLeMask, spv.BuiltInSubgroupLtMask, spv.BuiltInSMIDNV, spv.BuiltInWarpIDNV:
		return slices.ContainsFunc(w.m.EntryPoints, func(e *ir.EntryPoint) bool { return e.Stage.IsRayTracing() })
	}
	return false
}

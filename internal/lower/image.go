package lower

import (
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
)

// An imageCall is a method of a texture, on its way to becoming one of SPIR-V's image instructions.
type imageCall struct {
	*libraryCall
	shader.Resource
	texture *ir.Inst
	elem    *ir.Type
	a       *assembler
	// mask and options are the instruction's Image Operands.
	mask    spv.ImageOperands
	options []spv.Operand
}

func (c *libraryCall) image() *ir.Inst {
	texture, t := c.argumentValue(c.proto, c.args, 0), c.proto.params[0].typ
	if c.callee.Decl.Intrinsic == "gather" {
		texture, t = c.b.Extract(texture, 0), t.Args[len(t.Args)-2]
	}
	r, elem, _ := typed.ResourceOf(t)
	call := imageCall{libraryCall: c, Resource: r, texture: texture, elem: c.irType(elem), a: c.assembler()}
	switch {
	case call.elem.Kind != ir.Scalar && call.elem.Kind != ir.Vector || call.elem.Scalar == scalar.Bool:
		return c.fail(diag.Unsupported, "a texture holds only numbers and vectors of them")
	case r.Combined && r.Access != shader.Read:
		return c.fail(diag.Unsupported, "Vulkan cannot combine a writable texture with a sampler")
	case !call.check():
		return c.failed()
	case !c.isForGPU():
		return call.onCPU()
	}
	switch c.callee.Decl.Intrinsic {
	case "gather":
		return call.gather()
	case "loadTexel":
		return call.loadTexel()
	case "storeTexel":
		return call.storeTexel()
	case "texelPointer":
		return call.texelPointer()
	case "dimensions":
		return call.dimensions()
	case "levelOfDetail":
		return call.levelOfDetail(0)
	case "unclampedLevelOfDetail":
		return call.levelOfDetail(1)
	}
	return call.sample()
}

// check reports whether the texture is of a kind that has the method.
func (c *imageCall) check() bool {
	switch method := c.callee.Decl.Intrinsic; {
	case method == "gather" && c.Shape != shader.Shape2D && c.Shape != shader.ShapeCube:
		c.errorf(inCode, diag.Unsupported, "only 2D and cube textures can be gathered from")
	case c.arg("compareValue") != nil && c.Shape == shader.Shape3D:
		c.errorf(inCode, diag.Unsupported, "Vulkan cannot compare the texels of a 3D texture")
	case method == "loadTexel" && c.Shape == shader.ShapeCube && c.Access == shader.Read:
		c.errorf(inCode, diag.Unsupported, "the texels of a cube texture can only be sampled")
	case method == "loadTexel" && c.Access == shader.Write:
		c.errorf(inCode, diag.ReadingFromWriteOnly, "this texture can only be written")
	case method == "texelPointer" && (c.elem.Len > 1 || sampledScalar(c.elem.Scalar) != c.elem.Scalar):
		c.errorf(inCode, diag.InvalidAtomicDestinationPointer, "a texel has a place of its own only if it is one number of 32 or 64 bits")
	default:
		return true
	}
	return false
}

// plain is the image without any sampler.
func (c *imageCall) plain() spv.Operand {
	if !c.Combined {
		return c.a.value(c.texture)
	}
	return c.a.define(spv.OpImage, c.a.argument(spv.ImageType, c.texture), c.a.value(c.texture))
}

// sampled is the image with its sampler.
func (c *imageCall) sampled() spv.Operand {
	if c.Combined {
		return c.a.value(c.texture)
	}
	return c.a.define(spv.OpSampledImage, c.a.argument(spv.SampledImageType, c.texture), c.a.value(c.texture), c.a.value(c.arg("s")))
}

// option adds an image operand, unless its first value is nil. Options are added in the order of their bits.
func (c *imageCall) option(bit spv.ImageOperands, values ...*ir.Inst) {
	if values[0] != nil {
		c.mask |= bit
		c.options = append(c.options, c.a.values(values)...)
	}
}

func (c *imageCall) withOptions(operands []spv.Operand) []spv.Operand {
	if c.mask == 0 {
		return operands
	}
	return append(append(operands, asmWord(c.mask)), c.options...)
}

// offset is nil where it would move nothing. A cube has no offsets, though its methods take them.
func (c *imageCall) offset() *ir.Inst {
	if offset := c.arg("offset"); offset != nil && c.Shape != shader.ShapeCube && offset.Op != ir.OpZero {
		return offset
	}
	return nil
}

// read ends with an instruction that gives a t, or with its sparse form if the call asks for a status.
// It returns as much of that value as the call gives.
func (c *imageCall) read(op, sparse spv.Op, t *ir.Type, operands ...spv.Operand) *ir.Inst {
	a, status := c.a, c.arg("status")
	operands = c.withOptions(operands)
	if status == nil {
		return c.convert(c.firstComponents(a.give(op, t, operands...), c.resultType()), c.resultType())
	}
	code, pairType := a.typ(status.Type.Elem), a.local()
	a.add(spv.OpTypeStruct, pairType, code, a.typ(t))
	pair := a.define(sparse, pairType, operands...)
	a.add(spv.OpStore, a.value(status), a.define(spv.OpCompositeExtract, code, pair, asmWord(0)))
	return c.convert(c.firstComponents(a.give(spv.OpCompositeExtract, t, pair, asmWord(1)), c.resultType()), c.resultType())
}

func (c *imageCall) texelType() *ir.Type { return c.function.texelType(c.elem) }

func (c *imageCall) sample() *ir.Inst {
	level, gradX, compare := c.arg("level"), c.arg("gradX"), c.arg("compareValue")
	if c.callee.Decl.Intrinsic == "sampleLevelZero" {
		level = c.b.Zero(c.b.Types.Scalar(scalar.Float))
	}
	c.option(spv.ImageOperandsBias, c.arg("bias"))
	c.option(spv.ImageOperandsLod, level)
	c.option(spv.ImageOperandsGrad, gradX, c.arg("gradY"))
	c.option(spv.ImageOperandsConstOffset, c.offset())
	c.option(spv.ImageOperandsMinLod, c.arg("clamp"))
	image, location, t := c.sampled(), c.a.value(c.arg("location")), c.texelType()
	switch isExplicit := level != nil || gradX != nil; {
	case compare == nil && isExplicit:
		return c.read(spv.OpImageSampleExplicitLod, spv.OpImageSparseSampleExplicitLod, t, image, location)
	case compare == nil:
		return c.read(spv.OpImageSampleImplicitLod, spv.OpImageSparseSampleImplicitLod, t, image, location)
	case isExplicit:
		return c.read(spv.OpImageSampleDrefExplicitLod, spv.OpImageSparseSampleDrefExplicitLod, t.Elem, image, location, c.a.value(compare))
	}
	return c.read(spv.OpImageSampleDrefImplicitLod, spv.OpImageSparseSampleDrefImplicitLod, t.Elem, image, location, c.a.value(compare))
}

// channel returns the one that a gather names.
func (c *imageCall) channel() int64 {
	gatherer := c.proto.params[0].typ
	channel := gatherer.Args[len(gatherer.Args)-1].Int
	if c.arg("compareValue") != nil && channel != 0 {
		c.sink.Warnf(diag.ComparesFirstChannel, c.b.Span, "Vulkan compares only the first channel of a texture, so this gathers that one")
	}
	return channel
}

func (c *imageCall) gather() *ir.Inst {
	channel, compare := c.channel(), c.arg("compareValue")
	// This becomes an Offset later, if it turns out not to be a constant.
	c.option(spv.ImageOperandsConstOffset, c.offset())
	if first := c.arg("offset1"); first != nil && c.Shape != shader.ShapeCube {
		offsets := make([]*ir.Inst, 4)
		for i := range offsets {
			offsets[i] = c.arg("offset" + strconv.Itoa(i+1))
		}
		c.option(spv.ImageOperandsConstOffsets, c.b.Make(c.b.Types.Array(first.Type, len(offsets)), offsets...))
	}
	image, location := c.sampled(), c.a.value(c.arg("location"))
	if compare != nil {
		depth := c.a.value(c.convert(compare, c.b.Types.Scalar(scalar.Float)))
		return c.read(spv.OpImageDrefGather, spv.OpImageSparseDrefGather, c.texelType(), image, location, depth)
	}
	return c.read(spv.OpImageGather, spv.OpImageSparseGather, c.texelType(), image, location, asmConstant(channel))
}

// levelOfDetail gives one of the two levels that a sample would use.
func (c *imageCall) levelOfDetail(which int) *ir.Inst {
	both := c.a.give(spv.OpImageQueryLod, c.b.Types.Vector(scalar.Float, 2), c.sampled(), c.a.value(c.arg("location")))
	return c.b.Extract(both, which)
}

// position returns the coordinates of the texel that the call names, and its level or its sample, which may be nil.
func (c *imageCall) position() (location, plane *ir.Inst) {
	b := c.b
	location = c.arg("location")
	for _, name := range [...]string{"level", "sampleIndex"} {
		if x := c.arg(name); x != nil {
			plane = x
		}
	}
	for _, name := range [...]string{"locationAndLevel", "locationAndSample"} {
		if x := c.arg(name); x != nil {
			last := x.Type.Len - 1
			location, plane = c.firstComponents(x, b.Types.Vector(x.Type.Scalar, last)), b.Extract(x, last)
		}
	}
	if c.Shape == shader.ShapeSubpass {
		return b.Zero(b.Types.Vector(scalar.Int32, 2)), plane
	}
	if offset := c.offset(); offset != nil {
		// Vulkan has no offset operand for the read of a storage image.
		location = b.Binary(scalar.Add, location, c.padded(offset, location.Type))
	}
	return location, plane
}

func (c *imageCall) orZero(index *ir.Inst) *ir.Inst {
	if index == nil {
		return c.b.Int(scalar.Int32, 0)
	}
	return index
}

// hasLevels reports a texture that may have mipmaps.
func (c *imageCall) hasLevels() bool {
	return c.Access == shader.Read && !c.Multisampled && c.Shape != shader.ShapeBuffer && c.Shape != shader.ShapeSubpass
}

func (c *imageCall) loadTexel() *ir.Inst {
	location, plane := c.position()
	if c.Multisampled {
		c.option(spv.ImageOperandsSample, c.orZero(plane))
	} else if c.hasLevels() {
		c.option(spv.ImageOperandsLod, c.orZero(plane))
	}
	if c.Access == shader.Read && c.Shape != shader.ShapeSubpass {
		return c.read(spv.OpImageFetch, spv.OpImageSparseFetch, c.texelType(), c.plain(), c.a.value(location))
	}
	return c.read(spv.OpImageRead, spv.OpImageSparseRead, c.texelType(), c.plain(), c.a.value(location))
}

func (c *imageCall) storeTexel() *ir.Inst {
	location, sample := c.position()
	c.option(spv.ImageOperandsSample, sample)
	c.a.perform(spv.OpImageWrite, c.withOptions([]spv.Operand{c.plain(), c.a.value(location), c.a.value(c.texel(c.arg("newValue")))})...)
	return nil
}

// texelPointer gives a place that only atomic operations can use.
func (c *imageCall) texelPointer() *ir.Inst {
	a, t := c.a, c.elem
	location, sample := c.position()
	pointer := a.local()
	a.add(spv.OpTypePointer, pointer, asmWord(spv.StorageClassImage), a.typ(t))
	a.add(spv.OpImageTexelPointer, pointer, asmResult, a.value(c.args[0]), a.value(location), a.value(c.orZero(sample)))
	return a.finish(c.resultType())
}

// dimensions assigns the out parameters: the sizes, and then any count of levels or samples.
func (c *imageCall) dimensions() *ir.Inst {
	b, outputs, level := c.b, c.args[1:], c.arg("level")
	if level != nil {
		outputs = outputs[1:]
	}
	unsigned := b.Types.Scalar(scalar.Uint32)
	query := func(op spv.Op, t *ir.Type, extra ...*ir.Inst) *ir.Inst {
		c.a = c.assembler()
		return c.a.give(op, t, append([]spv.Operand{c.plain()}, c.a.values(extra)...)...)
	}
	if last := len(outputs) - 1; c.Multisampled || level != nil {
		count := b.Int(scalar.Uint32, 1)
		if c.Multisampled {
			count = query(spv.OpImageQuerySamples, unsigned)
		} else if c.hasLevels() {
			count = query(spv.OpImageQueryLevels, unsigned)
		}
		c.output(outputs[last], count)
		outputs = outputs[:last]
	}
	var sizes *ir.Inst
	if t := b.Types.Vector(scalar.Uint32, len(outputs)); c.hasLevels() {
		sizes = query(spv.OpImageQuerySizeLod, t, c.orZero(level))
	} else {
		sizes = query(spv.OpImageQuerySize, t)
	}
	for i, place := range outputs {
		c.output(place, b.Extract(sizes, i))
	}
	return nil
}

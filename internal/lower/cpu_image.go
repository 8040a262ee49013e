package lower

import (
	"math"
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// A cpuImageCall is a method of a texture, on its way to becoming a call of a function
// in lib/core/cpu_texel.slang or cpu_sample.slang. Those take every coordinate, and zero for any that the texture lacks.
type cpuImageCall struct {
	*imageCall
	data *ir.Inst // the address of the host's descriptor
}

func (c *imageCall) onCPU() *ir.Inst {
	call := cpuImageCall{c, c.b.Extract(c.texture, 0)}
	if c.Shape == shader.ShapeSubpass {
		c.requireSPIRV("'" + c.name() + "'")
		return c.failed()
	}
	if status := c.arg("status"); status != nil {
		c.output(status, c.b.Bool(true)) // all memory is mapped
	}
	switch c.callee.Decl.Intrinsic {
	case "gather":
		return call.gather()
	case "loadTexel":
		return call.result(c.callCore("__loadTexel", call.generic(), call.data, call.texelPosition()))
	case "storeTexel":
		x := c.texel(c.arg("newValue"))
		c.noteChange(c.anywhere())
		c.callCore("__storeTexel", call.generic(), call.data, call.texelPosition(), c.padded(x, c.b.Types.Vector(x.Type.Scalar, call.channels())), x)
		return nil
	case "texelPointer":
		return c.b.Convert(c.resultType(), c.callCore("__texelPointer", call.generic(), call.data, call.texelPosition()))
	case "dimensions":
		return call.dimensions()
	case "levelOfDetail":
		return c.b.Extract(c.callCore("__queryLod", nil, call.data, call.sampler(), call.lod()), 0)
	case "unclampedLevelOfDetail":
		return c.b.Extract(c.callCore("__queryLod", nil, call.data, call.sampler(), call.lod()), 1)
	}
	return call.sample()
}

func (c cpuImageCall) channels() int { return min(max(c.elem.Len, 1), 4) }

// generic returns the arguments S and N, and then more.
func (c cpuImageCall) generic(more ...int) []*types.Type {
	list := []*types.Type{c.table.Scalar(sampledScalar(c.elem.Scalar)), c.table.Const(int64(c.channels()))}
	for _, n := range more {
		list = append(list, c.table.Const(int64(n)))
	}
	return list
}

func (c cpuImageCall) result(texel *ir.Inst) *ir.Inst {
	return c.convert(c.firstComponents(texel, c.resultType()), c.resultType())
}

func (c cpuImageCall) sampler() *ir.Inst {
	if c.Combined {
		return c.b.Extract(c.texture, 1)
	}
	return c.b.Extract(c.arg("s"), 0)
}

func (c cpuImageCall) float(x float64) *ir.Inst {
	return c.b.Const(scalar.Float, scalar.FromFloat(scalar.Float, x))
}

// widened gives a vector of n that starts with x, which may be nil.
func (c cpuImageCall) widened(x *ir.Inst, n int) *ir.Inst {
	x = c.orZero(x)
	return c.padded(x, c.b.Types.Vector(x.Type.Scalar, n))
}

// split gives the three coordinates of a location, and its layer.
func (c cpuImageCall) split(location *ir.Inst, hasLayer bool) (at, layer *ir.Inst) {
	if !hasLayer {
		return c.widened(location, 3), c.orZero(nil)
	}
	last := location.Type.Len - 1
	return c.widened(c.firstComponents(location, c.b.Types.Vector(location.Type.Scalar, last)), 3), c.b.Extract(location, last)
}

func (c cpuImageCall) texelPosition() *ir.Inst {
	location, plane := c.position()
	at, layer := c.split(location, c.Arrayed)
	if c.Shape == shader.ShapeCube { // of a writable cube, whose third coordinate counts faces
		at, layer = c.widened(c.widened(at, 2), 3), c.b.Extract(at, 2)
	}
	level, sample := c.orZero(plane), c.orZero(nil)
	if c.Multisampled {
		level, sample = sample, level
	}
	t, fields := c.irType(c.table.Declared(c.prog.Core("__TexelPosition"), nil)), [...]*ir.Inst{at, layer, level, sample}
	return c.b.MakeEach(t, func(i int) *ir.Inst { return c.convert(fields[i], t.Part(i)) })
}

// lookup returns the fields of a __Lookup, and one if the call compares, else zero.
func (c cpuImageCall) lookup() (lookup []*ir.Inst, compares int) {
	at, layer := c.split(c.arg("location"), c.Arrayed)
	reference := c.arg("compareValue")
	if reference != nil {
		compares = 1
	}
	return []*ir.Inst{c.data, c.sampler(), at, layer, c.orZero(reference)}, compares
}

// lod gives the level of detail that the call asks for. Without neighbours to take derivatives from, it starts from zero.
func (c cpuImageCall) lod() *ir.Inst {
	if level := c.arg("level"); level != nil {
		return level
	}
	lod, dx := c.float(0), c.arg("gradX")
	if c.callee.Decl.Intrinsic == "sampleLevelZero" {
		return lod
	}
	at, _ := c.split(c.arg("location"), c.Arrayed && c.callee.Decl.Intrinsic == "sample")
	ofGradients := func(dx, dy *ir.Inst) *ir.Inst {
		return c.callCore("__lodOfGradients", []*types.Type{c.table.Const(int64(c.Shape))}, c.data, at, c.widened(dx, 3), c.widened(dy, 3))
	}
	if dx != nil {
		lod = ofGradients(dx, c.arg("gradY"))
	} else if has := c.hasQuads(); has.Op != ir.OpConst || has.Imm != 0 {
		lod = c.b.Select(has, ofGradients(c.difference(at, 0, false), c.difference(at, 1, false)), lod)
	}
	if bias := c.arg("bias"); bias != nil {
		lod = c.b.Binary(scalar.Add, lod, bias)
	}
	return lod
}

func (c cpuImageCall) sample() *ir.Inst {
	if c.Shape == shader.ShapeBuffer {
		return c.fail(diag.Unsupported, "a buffer cannot be sampled")
	}
	least := c.arg("clamp")
	if least == nil {
		least = c.float(math.Inf(-1))
	}
	args, compares := c.lookup()
	args = append(args, c.widened(c.offset(), 3), c.lod(), least)
	return c.result(c.callCore("__sampleTexture", c.generic(int(c.Shape), compares), args...))
}

func (c cpuImageCall) gather() *ir.Inst {
	b, isScattered := c.b, 0
	offsets := b.MakeEach(b.Types.Array(b.Types.Vector(scalar.Int32, 2), 4), func(i int) *ir.Inst {
		if own := c.arg("offset" + strconv.Itoa(i+1)); own != nil && c.Shape != shader.ShapeCube {
			isScattered = 1
			return own
		}
		return c.widened(c.offset(), 2)
	})
	args, compares := c.lookup()
	args = append(args, b.Int(scalar.Int32, c.channel()), offsets)
	return c.result(c.callCore("__gatherTexture", c.generic(int(c.Shape), compares, isScattered), args...))
}

// What __textureSizes gives after the width, height and depth.
const layersSize, levelsSize, samplesSize = 3, 4, 5

func (c cpuImageCall) dimensions() *ir.Inst {
	b, outputs, level := c.b, c.args[1:], c.arg("level")
	sizes := c.callCore("__textureSizes", nil, c.data, c.orZero(level))
	if level != nil {
		outputs = outputs[1:]
	}
	last := func(x *ir.Inst) {
		c.output(outputs[len(outputs)-1], x)
		outputs = outputs[:len(outputs)-1]
	}
	if c.Multisampled {
		last(b.Extract(sizes, samplesSize))
	} else if level != nil {
		last(b.Extract(sizes, levelsSize))
	}
	if c.Arrayed && c.Shape == shader.ShapeCube {
		last(b.Binary(scalar.Div, b.Extract(sizes, layersSize), b.Int(scalar.Int32, 6)))
	} else if c.Arrayed {
		last(b.Extract(sizes, layersSize))
	}
	for axis, place := range outputs {
		c.output(place, b.Extract(sizes, axis))
	}
	return nil
}

package kernel

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// ParallelSuffix ends the name of the export that runs a range of groups on all cores.
const ParallelSuffix = "_Parallel"

// parallelGrain is the fewest threads along x that a core takes at a time, so that its lanes are full.
const parallelGrain = 16

// The fields of what the cores share.
const (
	sharedInput = iota
	sharedBlocks
)

// parallel exports a function like groups, which numbers the groups with x changing fastest and has the pool share them out.
func (x *exporter) parallel(box *ir.Func) *ir.Func {
	b := x.b
	shared := x.m.Types.NewNamed(ir.Struct, "kernel dispatch of "+x.entry.Func.Name)
	shared.Fields = []ir.Field{
		sharedInput:                  {Name: "input", Type: x.input},
		sharedBlocks + entryUniforms: {Name: blockNames[entryUniforms], Type: x.blockParam(entryUniforms).Type},
		sharedBlocks + uniforms:      {Name: blockNames[uniforms], Type: x.blockParam(uniforms).Type},
	}
	share := x.share(box, shared)
	f, input, blocks := x.begin(ParallelSuffix)
	context := b.Var(shared, "dispatch")
	b.Store(context, b.Make(shared, input, blocks[entryUniforms], blocks[uniforms]))
	extent := extentOf(b, input)
	count := b.Binary(scalar.Mul, b.Binary(scalar.Mul, extent[0], extent[1]), extent[2])
	grain := b.Int(scalar.Int64, int64(max(1, parallelGrain/x.size[0])))
	b.Runtime(ir.Parallel, b.FuncValue(share), b.Convert(b.Types.Bytes(), context), count, grain)
	b.Return(nil)
	return f
}

// extentOf gives the number of groups along each axis, as int64s.
func extentOf(b *ir.Builder, input *ir.Inst) (extent [3]*ir.Inst) {
	first := b.Extract(input, firstID)
	counts := b.Binary(scalar.Sub, b.Math(scalar.Max, first, b.Extract(input, secondID)), first)
	for axis := range extent {
		extent[axis] = b.Convert(b.Types.Scalar(scalar.Int64), b.Extract(counts, axis))
	}
	return extent
}

// share makes the function that runs the groups with a range of numbers. It takes them in boxes: part of a row, or whole rows of one layer.
func (x *exporter) share(box *ir.Func, shared *ir.Type) *ir.Func {
	b := x.b
	f := x.m.NewFunc("share of "+x.entry.Func.Name, ir.Parallel.Signature(b.Types).Params[0].Type.Sig, x.entry.Func.Span)
	f.Stage = x.entry.Func.Stage
	params := b.Begin(f)
	context, limit := b.Load(b.Convert(b.Types.Pointer(shared), params[0])), params[2]
	input := b.Extract(context, sharedInput)
	origin, extent := b.Extract(input, firstID), extentOf(b, input)
	id := func(parts ...*ir.Inst) *ir.Inst {
		return b.MakeEach(origin.Type, func(axis int) *ir.Inst { return b.Convert(origin.Type.Elem, parts[axis]) })
	}
	loop := b.Loop(params[1:2])
	b.In(loop.Regions()[0], func() {
		next, one := b.Region.Params[0], b.Int(scalar.Int64, 1)
		b.When(b.Binary(scalar.Ge, next, limit), func() { b.Exit(loop) })
		left, row, column := b.Binary(scalar.Sub, limit, next), b.Binary(scalar.Div, next, extent[0]), b.Binary(scalar.Rem, next, extent[0])
		y, z := b.Binary(scalar.Rem, row, extent[1]), b.Binary(scalar.Div, row, extent[1])
		width := b.Math(scalar.Min, left, b.Binary(scalar.Sub, extent[0], column))
		wholeRows := b.Math(scalar.Min, b.Binary(scalar.Div, left, extent[0]), b.Binary(scalar.Sub, extent[1], y))
		height := b.Select(b.Binary(scalar.Eq, width, extent[0]), wholeRows, one)
		corner := b.Binary(scalar.Add, origin, id(column, y, z))
		x.runBox(box, corner, b.Binary(scalar.Add, corner, id(width, height, one)),
			b.Extract(context, sharedBlocks+entryUniforms), b.Extract(context, sharedBlocks+uniforms))
		b.Continue(loop, b.Binary(scalar.Add, next, b.Binary(scalar.Mul, width, height)))
	})
	b.Return(nil)
	return f
}

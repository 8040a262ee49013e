package simd

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// maxUnrolled is how many of a function's gathers and scatters may be written out lane by lane. Each costs the C compiler
// as much as a hundred other operations.
const maxUnrolled = 40

// unrolledIn returns the gathers and scatters that are worth that: those in the deepest loops.
func unrolledIn(f *ir.Func) []*ir.Inst {
	var all []*ir.Inst
	depths := map[*ir.Inst]int{}
	var visit func(r *ir.Region, depth int)
	visit = func(r *ir.Region, depth int) {
		for _, in := range r.Insts {
			if (in.Op == ir.OpGather || in.Op == ir.OpScatter) && in.Flags&ir.Rare == 0 && !accessOf(in).isDense() {
				all, depths[in] = append(all, in), depth
			}
			for _, child := range in.Regions() {
				visit(child, depth+pick(in.Op == ir.OpLoop, 1, 0))
			}
		}
	}
	visit(f.Body, 0)
	// Masked code is mostly for the last gang.
	weight := func(in *ir.Inst) int { return 2*depths[in] + pick(ir.IsAllOn(accessOf(in).mask), 1, 0) }
	slices.SortStableFunc(all, func(a, b *ir.Inst) int { return cmp.Compare(weight(b), weight(a)) })
	return all[:min(len(all), maxUnrolled)]
}

// A mover is scalar code that copies the active lanes of one form of access between memory and a variable.
type mover struct {
	scalar, offset scalar.Kind // the offset is Bool if the lanes are consecutive
	lanes, fields  int
	isStore        bool
	inline         ir.Inlining
}

// activeLanes does an access by a loop over the lanes that are on.
func (e expander) activeLanes(a access) *ir.Inst {
	m := mover{scalar: a.typ.Scalar.Unsigned(), lanes: a.lanes(), fields: a.fields(), isStore: a.value != nil}
	m.inline = pick(e.isTerse, ir.InlineNever, ir.InlineAuto)
	offsets, scale := a.base, a.size()
	if a.offsets != nil {
		m.offset, offsets, scale = a.offsets.Type.Scalar, e.spill(a.offsets), a.scale
	}
	if a.value == nil {
		a.value = e.Zero(a.typ)
	}
	data, bytes := e.spill(a.value), e.Types.Bytes()
	call := e.Call(e.moverFor(m), e.Convert(bytes, data), e.Convert(bytes, a.base), e.Convert(bytes, offsets), e.Int(scalar.Uint64, scale), e.MaskBits(a.mask))
	if m.isStore {
		return call
	}
	return e.Load(data)
}

// moverFor returns a function of the variable, the base, the offsets, their scale and the bits of the mask.
func (t *target) moverFor(m mover) *ir.Func {
	if t.movers[m] != nil {
		return t.movers[m]
	}
	ts := &t.m.Types
	bytes, long := ir.Param{Type: ts.Bytes()}, ir.Param{Type: ts.Scalar(scalar.Uint64)}
	sig := &ir.Signature{Params: []ir.Param{bytes, bytes, bytes, long, long}, Result: ts.Void()}
	f := t.m.NewFunc(fmt.Sprint("active lanes ", len(t.movers)), sig, source.Span{})
	f.Stage, f.Builtin, f.Inline, f.Level, t.movers[m] = ir.Legal, true, m.inline, t.m.Level, f

	e := expander{Builder: ir.NewBuilder(t.m, nil)}
	params := e.Begin(f)
	data, base, offsets, scale := params[0], params[1], params[2], params[3]
	element := func(k scalar.Kind, array, index *ir.Inst) *ir.Inst {
		return e.Offset(e.Convert(ts.Pointer(ts.Scalar(k)), array), index)
	}
	e.EachBit(params[4], func(lane *ir.Inst) {
		offset := lane
		if m.offset != scalar.Bool {
			offset = e.to(scalar.Uint64, e.Load(element(m.offset, offsets, lane)))
		}
		record := moved(e.Builder, base, e.Binary(scalar.Mul, offset, scale))
		for field := range int64(m.fields) {
			from, to := element(m.scalar, record, e.Int(scalar.Int64, field)), element(m.scalar, data, e.with(scalar.Add, lane, field*int64(m.lanes)))
			if m.isStore {
				from, to = to, from
			}
			e.Store(to, e.Load(from))
		}
	})
	e.Return(nil)
	return f
}

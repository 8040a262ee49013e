package kernel

import (
	"slices"
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// A worker is the function of a Spread, while it is built.
type worker struct {
	m *ir.Module
	f *ir.Func
	b *ir.Builder
	// args are the caller's values for the parameters that take has added.
	args  []*ir.Inst
	taken map[*ir.Inst]*ir.Inst
	// index is that of the Spread. In a group it is SV_GroupIndex instead, and thread is SV_GroupThreadID.
	index, thread *ir.Inst
}

func newWorker(m *ir.Module, thread *ir.Func, prefix string) *worker {
	sig := &ir.Signature{Params: []ir.Param{{Type: m.Types.Scalar(scalar.Uint32)}}, Result: m.Types.Void()}
	f := m.NewFunc(prefix+thread.Name+" "+strconv.Itoa(len(m.Funcs)), sig, thread.Span)
	f.Stage = thread.Stage
	w := &worker{m: m, f: f, b: ir.NewBuilder(m, nil), taken: map[*ir.Inst]*ir.Inst{}}
	w.index = w.b.Begin(f)[0]
	return w
}

// addParam extends the builder's function, which must have its signature to itself.
func addParam(b *ir.Builder, t *ir.Type) *ir.Inst {
	b.Func.Sig.Params = append(b.Func.Sig.Params, ir.Param{Type: t})
	return b.AddParam(b.Func.Body, t)
}

// take returns what stands for a value of the caller.
func (w *worker) take(x *ir.Inst) *ir.Inst {
	if bits, isConstant := x.Bits(); isConstant {
		return w.b.Const(x.Type.Scalar, bits)
	}
	if p := w.taken[x]; p != nil {
		return p
	}
	p := addParam(w.b, x.Type)
	w.args, w.taken[x] = append(w.args, x), p
	if x.Op == ir.OpParam {
		p.With(x.Flags & ir.Exclusive).SetText(x.Text())
	}
	return p
}

// runThread ends the function with a copy of a whole thread, so that its accesses are seen to follow the index.
func (w *worker) runThread(thread *ir.Func, ids [idCount]*ir.Inst, blocks []*ir.Inst) {
	args := ids[:]
	for _, block := range blocks {
		args = append(args, w.take(block))
	}
	call := w.b.Call(thread, args...)
	w.b.Return(nil)
	*w.f = *opt.Copy(w.m, w.f, map[*ir.Inst]bool{call: true})
}

// rowLanes is the shortest row of a group that is worth a gang of its own.
const rowLanes = 8

// A shape is how the threads of a group are put in gangs.
type shape struct {
	size groupSize
	wave int // the count of lanes, or zero if no code asks about waves
	// inSquares says that each four lanes are two threads of a row, and the two below them.
	inSquares bool
}

func shapeOf(e *ir.EntryPoint, hasWaves bool) shape {
	s := shape{size: groupSize(e.Mode(spv.ExecutionModeLocalSize).Words)}
	if hasWaves {
		s.wave, s.inSquares = int(e.Mode(spv.ExecutionModeSubgroupSize).Words[0]), e.Mode(spv.ExecutionModeDerivativeGroupQuadsKHR) != nil
	}
	return s
}

// Rank gives the place of a thread in the order in which its group fills waves, from its ids.
func Rank(b *ir.Builder, e *ir.EntryPoint, ids []*ir.Inst) *ir.Inst {
	s := shapeOf(e, true)
	if !s.inSquares {
		return ids[ThreadIndex]
	}
	row, x := divided(b, ids[ThreadIndex], s.size[0])
	band, down := divided(b, row, 2)
	column, across := divided(b, x, 2)
	return scaled(b, scaled(b, band, s.size[0]/2, column), 4, scaled(b, down, 2, across))
}

func (s shape) isOneRow() bool { return int(s.size[0]) == s.size.threads() }

// isByRows reports that whole gangs fill a row. Each row is then a Spread, so that x is contiguous and y and z are uniform.
func (s shape) isByRows() bool {
	return !s.isOneRow() && !s.inSquares && int(s.size[0])%max(s.wave, rowLanes) == 0
}

// newWorker starts a function for the threads of a group.
func (s shape) newWorker(m *ir.Module, thread *ir.Func, prefix string) *worker {
	w := newWorker(m, thread, prefix)
	b := w.b
	id := [3]*ir.Inst{w.index, number(b, 0), number(b, 0)}
	if s.inSquares {
		square, lane := divided(b, w.index, 4)
		band, column := divided(b, square, s.size[0]/2)
		down, across := divided(b, lane, 2)
		w.index = scaled(b, scaled(b, band, 2, down), s.size[0], scaled(b, column, 2, across))
	}
	switch {
	case s.isByRows():
		for axis := 1; axis < len(id); axis++ {
			if s.size[axis] > 1 {
				id[axis] = addParam(b, w.index.Type)
			}
		}
	case !s.isOneRow():
		if id[1], id[0] = divided(b, w.index, s.size[0]); s.size[2] > 1 {
			id[2], id[1] = divided(b, id[1], s.size[1])
		}
	}
	if w.thread = b.Make(m.Types.Vector(scalar.Uint32, len(id)), id[:]...); s.isByRows() {
		w.index = s.size.indexOf(b, w.thread)
	}
	return w
}

// spread runs what newWorker began. A limit, unless it is nil, leaves out the threads whose index in their Spread is not below it.
func (s shape) spread(b *ir.Builder, w *worker, limit *ir.Inst) {
	launch := func(count int, row ...*ir.Inst) {
		end := number(b, count)
		if limit != nil {
			end = b.Math(scalar.Min, limit, end)
		}
		b.Spread(w.f, s.wave, number(b, 0), end, append(row, w.args...)...)
	}
	if !s.isByRows() {
		launch(s.size.threads())
		return
	}
	size := s.size.constant(b)
	eachID(b, b.Zero(size.Type), size, 1, func(id [3]*ir.Inst) {
		launch(int(s.size[0]), slices.DeleteFunc(slices.Clone(id[1:]), func(x *ir.Inst) bool { return x.Op == ir.OpConst })...)
	})
}

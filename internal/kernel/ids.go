package kernel

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// The ids, which are the first parameters of a thread's function. Each is passed, though some follow from the others,
// because which of them is the plain index of a Spread depends on how the threads are run.
const (
	GroupID     = iota // SV_GroupID
	ThreadID           // SV_GroupThreadID
	DispatchID         // SV_DispatchThreadID
	ThreadIndex        // SV_GroupIndex
	idCount
)

// DefaultWaveSize is the count of lanes in a wave, unless [WaveSize] states one.
const DefaultWaveSize = 8

// groupSize is [numthreads].
type groupSize [3]uint32

func (s groupSize) threads() int { return int(s[0]) * int(s[1]) * int(s[2]) }

func number(b *ir.Builder, n int) *ir.Inst { return b.Int(scalar.Uint32, int64(n)) }

func (s groupSize) constant(b *ir.Builder) *ir.Inst {
	return b.MakeEach(b.Types.Vector(scalar.Uint32, 3), func(axis int) *ir.Inst { return number(b, int(s[axis])) })
}

// scaled returns x*by + plus.
func scaled(b *ir.Builder, x *ir.Inst, by uint32, plus *ir.Inst) *ir.Inst {
	switch {
	case x.Op == ir.OpConst && x.Imm == 0:
		return plus
	case by > 1:
		x = b.Binary(scalar.Mul, x, number(b, int(by)))
	}
	return b.Binary(scalar.Add, x, plus)
}

func divided(b *ir.Builder, x *ir.Inst, by uint32) (quotient, remainder *ir.Inst) {
	if by == 1 {
		return x, number(b, 0)
	}
	return b.Binary(scalar.Div, x, number(b, int(by))), b.Binary(scalar.Rem, x, number(b, int(by)))
}

func (s groupSize) indexOf(b *ir.Builder, thread *ir.Inst) *ir.Inst {
	return scaled(b, scaled(b, b.Extract(thread, 2), s[1], b.Extract(thread, 1)), s[0], b.Extract(thread, 0))
}

func (s groupSize) idsInGroup(b *ir.Builder, group, thread *ir.Inst) [idCount]*ir.Inst {
	dispatch := b.MakeEach(group.Type, func(axis int) *ir.Inst {
		return scaled(b, b.Extract(group, axis), s[axis], b.Extract(thread, axis))
	})
	return [...]*ir.Inst{GroupID: group, ThreadID: thread, DispatchID: dispatch, ThreadIndex: s.indexOf(b, thread)}
}

func (s groupSize) idsInDispatch(b *ir.Builder, dispatch *ir.Inst) [idCount]*ir.Inst {
	var group, within [3]*ir.Inst
	for axis, n := range s {
		group[axis], within[axis] = divided(b, b.Extract(dispatch, axis), n)
	}
	thread := b.Make(dispatch.Type, within[:]...)
	return [...]*ir.Inst{GroupID: b.Make(dispatch.Type, group[:]...), ThreadID: thread, DispatchID: dispatch, ThreadIndex: s.indexOf(b, thread)}
}

// eachID emits body for each id from begin up to end, with x changing fastest. It leaves out the axes below lowest.
func eachID(b *ir.Builder, begin, end *ir.Inst, lowest int, body func(id [3]*ir.Inst)) {
	var id [3]*ir.Inst
	var along func(axis int)
	along = func(axis int) {
		if axis < lowest {
			body(id)
			return
		}
		b.Count(b.Extract(begin, axis), b.Extract(end, axis), func(i *ir.Inst) {
			id[axis] = i
			along(axis - 1)
		})
	}
	along(len(id) - 1)
}

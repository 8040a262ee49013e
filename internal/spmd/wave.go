package spmd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// waveIsUniform reports whether a Wave gives one value to all its active lanes.
func waveIsUniform(in *ir.Inst, isUniform func(*ir.Inst) bool) bool {
	switch in.WaveForm() {
	case ir.WaveBallot, ir.WaveReduce:
		return true
	case ir.WaveRead:
		return isUniform(in.Args[0]) || isUniform(in.Args[1])
	}
	return false
}

// waveInLanes emits a Wave for the gang, which is the wave. Its operands and its value are scalars where they are uniform.
func waveInLanes(b *ir.Builder, in *ir.Inst, args []*ir.Inst, mask *ir.Inst) *ir.Inst {
	c := crossing{b, mask}
	switch in.WaveForm() {
	case ir.WaveLane:
		return b.Iota(scalar.Uint32, c.width())
	case ir.WaveBallot:
		return b.MaskBits(b.Binary(scalar.And, mask, c.inLanes(args[0])))
	case ir.WaveRead:
		return c.read(args[0], args[1])
	case ir.WaveReduce:
		return c.reduce(in.Combiner(), args[0])
	}
	return c.scan(in.Combiner(), args[0])
}

// A crossing moves values between the lanes that are on in a mask.
type crossing struct {
	b    *ir.Builder
	mask *ir.Inst
}

func (c crossing) width() int { return c.mask.Type.Len }

func (c crossing) inLanes(x *ir.Inst) *ir.Inst {
	if x.Type.Kind == ir.Lanes {
		return x
	}
	return c.b.Broadcast(x, c.width())
}

func (c crossing) read(x, lane *ir.Inst) *ir.Inst {
	switch {
	case x.Type.Kind != ir.Lanes:
		return x
	case lane.Type.Kind != ir.Lanes:
		return c.b.Lane(x, lane)
	}
	return c.b.Shuffle(x, x, c.b.Convert(c.b.Types.Lanes(scalar.Int32, c.width()), lane))
}

// shuffle picks lanes of x followed by y.
func (c crossing) shuffle(x, y *ir.Inst, from func(lane int) int) *ir.Inst {
	return c.b.Shuffle(x, y, c.b.ConstLanes(scalar.Int32, c.width(), func(lane int) int64 { return int64(from(lane)) }))
}

// padded gives x with the identity of how in the lanes that are off, and that identity in every lane.
func (c crossing) padded(how ir.Combiner, x *ir.Inst) (padded, identity *ir.Inst) {
	identity = c.inLanes(c.b.Identity(how, x.Type.Scalar))
	if x = c.inLanes(x); ir.IsAllOn(c.mask) {
		return x, identity
	}
	return c.b.Select(c.mask, x, identity), identity
}

// reduce combines in a tree whose shape depends only on the width, so that it rounds alike on every machine.
func (c crossing) reduce(how ir.Combiner, x *ir.Inst) *ir.Inst {
	x, _ = c.padded(how, x)
	for step := c.width() / 2; step > 0; step /= 2 {
		x = c.b.Combine(how, x, c.shuffle(x, x, func(lane int) int { return lane ^ step }))
	}
	return c.b.Extract(x, 0)
}

// scan gives each lane the combination of those before it.
func (c crossing) scan(how ir.Combiner, x *ir.Inst) *ir.Inst {
	x, identity := c.padded(how, x)
	moved := func(by int) *ir.Inst {
		return c.shuffle(identity, x, func(lane int) int { return c.width() + lane - by })
	}
	x = moved(1)
	for step := 1; step < c.width(); step *= 2 {
		x = c.b.Combine(how, moved(step), x)
	}
	return x
}

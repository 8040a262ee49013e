package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/kernel"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// The core module writes barriers and wave operations once, over single instructions of SPIR-V.
// A kernel carries out those instructions with the IR's Barrier and Wave.

// A groupInstruction is one of them. Its operands are those after any result and its type.
type groupInstruction struct {
	*function
	asm      *typed.Asm
	operands []spv.Operand
}

// groupAsm gives the value of a spirv_asm expression of the core module, and reports whether a kernel has one.
func (f *function) groupAsm(e *typed.Asm) (*ir.Inst, bool) {
	if f.options.Target != shader.Kernel || !f.inst.builtin {
		return nil, false
	}
	in := e.Block.Insts[len(e.Block.Insts)-1] // any before it only set modes
	g := groupInstruction{f, e, in.Operands}
	if in.Op == spv.OpControlBarrier || in.Op == spv.OpMemoryBarrier {
		g.barrier(in.Op == spv.OpControlBarrier)
		return nil, true
	}
	if f.typeOf(e).Kind == types.Void {
		return nil, false
	}
	g.operands = in.Operands[min(2, len(in.Operands)):]
	x := g.result(in.Op)
	return x, x != nil
}

// operand gives operand i, whether it is a value or a word.
func (g groupInstruction) operand(i int) *ir.Inst {
	if o := g.operands[i]; o.Kind == spv.Value || o.Kind == spv.Literal {
		return g.value(g.asm.Args[o.N])
	}
	return g.number(int(g.operands[i].N))
}

// barrier needs nothing for a wave, whose lanes are in step, nor for the memory of a group, which one core runs.
func (g groupInstruction) barrier(waits bool) {
	g.noteChange(g.anywhere())
	if waits && spv.Scope(g.operands[0].N) == spv.ScopeWorkgroup {
		g.b.Emit(ir.OpBarrier, g.b.Types.Void())
	}
	if spv.Scope(g.operands[len(g.operands)-2].N) == spv.ScopeDevice {
		g.b.Runtime(ir.AtomicFence)
	}
}

// result returns nil for an instruction that the CPU lacks.
func (g groupInstruction) result(op spv.Op) *ir.Inst {
	b := g.b
	switch op {
	case spv.OpLoad:
		if input, ok := g.asm.Args[g.operands[0].N].(*typed.BuiltInInput); ok {
			return g.builtIn(input.BuiltIn)
		}
	case spv.OpImageSparseTexelsResident:
		return b.Bool(true)
	case spv.OpImageQuerySamples:
		return b.Extract(g.callCore("__textureSizes", nil, b.Extract(g.operand(0), 0), g.number(0)), samplesSize)
	case spv.OpGroupNonUniformElect:
		return b.Binary(scalar.Eq, g.lane(), g.firstLane())
	case spv.OpGroupNonUniformAll:
		return g.inAll(g.operand(1))
	case spv.OpGroupNonUniformAny:
		return b.Unary(scalar.Not, g.inAll(b.Unary(scalar.Not, g.operand(1))))
	case spv.OpGroupNonUniformAllEqual:
		return g.inAll(g.equalsThatOf(g.operand(1), g.firstLane()))
	case spv.OpGroupNonUniformBallot:
		return g.asMask(g.ballot(g.operand(1)))
	case spv.OpGroupNonUniformBallotBitCount:
		lanes := g.asBits(g.operand(2))
		if spv.GroupOperation(g.operands[1].N) == spv.GroupOperationExclusiveScan {
			lanes = b.Binary(scalar.And, lanes, g.lanesBelow(0))
		}
		return b.Convert(b.Types.Scalar(scalar.Uint32), b.Math(scalar.CountBits, lanes))
	case spv.OpGroupNonUniformBroadcastFirst:
		return g.readLane(g.operand(1), g.firstLane())
	case spv.OpGroupNonUniformBroadcast, spv.OpGroupNonUniformShuffle:
		return g.readLane(g.operand(1), g.operand(2))
	case spv.OpGroupNonUniformRotateKHR:
		x, lane := g.operand(1), b.Binary(scalar.Add, g.lane(), g.operand(2))
		if len(g.operands) > 3 {
			lane = g.inCluster(lane, g.operand(3))
		}
		return g.readLane(x, lane)
	case spv.OpGroupNonUniformQuadBroadcast:
		return g.readLane(g.operand(1), g.inCluster(g.operand(2), g.number(4)))
	case spv.OpGroupNonUniformQuadSwap:
		return g.readLane(g.operand(1), b.Binary(scalar.Xor, g.lane(), g.number(int(g.operands[2].N)+1)))
	case spv.OpGroupNonUniformQuadAllKHR:
		quad := b.Binary(scalar.Shl, b.Int(scalar.Uint64, 0xF), g.wide(g.inCluster(g.number(0), g.number(4))))
		return g.isNone(b.Binary(scalar.And, quad, g.ballot(b.Unary(scalar.Not, g.operand(0)))))
	case spv.OpGroupNonUniformPartitionEXT:
		return g.asMask(g.match(g.operand(0)))
	}
	if c := slices.Index(waveArithmetic[:], op); c >= 0 {
		return g.arithmetic(op, ir.Combiner(c))
	}
	return nil
}

var waveArithmetic = [...]spv.Op{
	ir.CombineAdd: spv.OpGroupNonUniformIAdd, ir.CombineMul: spv.OpGroupNonUniformIMul,
	ir.CombineMin: spv.OpGroupNonUniformSMin, ir.CombineMax: spv.OpGroupNonUniformSMax,
	ir.CombineAnd: spv.OpGroupNonUniformBitwiseAnd, ir.CombineOr: spv.OpGroupNonUniformBitwiseOr, ir.CombineXor: spv.OpGroupNonUniformBitwiseXor,
}

func (g groupInstruction) builtIn(which spv.BuiltIn) *ir.Inst {
	b := g.b
	between := func(low, high *ir.Inst) *ir.Inst { return g.asMask(b.Binary(scalar.Xor, low, high)) }
	whole := func() *ir.Inst {
		return b.Binary(scalar.Shr, b.Int(scalar.Uint64, -1), g.wide(b.Binary(scalar.Sub, g.number(ir.MaxLanes), g.waveSize())))
	}
	switch which {
	case spv.BuiltInSubgroupSize:
		return g.waveSize()
	case spv.BuiltInSubgroupLocalInvocationId:
		return g.lane()
	case spv.BuiltInNumSubgroups:
		return g.threadInput(which.String(), b.Types.Scalar(scalar.Uint32), func(k kernelThread) *ir.Inst {
			lanes := k.waveSizeOf(k.source)
			return k.number((int(k.groupSize[0]*k.groupSize[1]*k.groupSize[2]) + lanes - 1) / lanes)
		})
	case spv.BuiltInSubgroupId:
		return g.threadInput(which.String(), b.Types.Scalar(scalar.Uint32), func(k kernelThread) *ir.Inst {
			return k.b.Binary(scalar.Div, kernel.Rank(k.b, k.entry, k.params), k.number(k.waveSizeOf(k.source)))
		})
	case spv.BuiltInSubgroupEqMask:
		return between(g.lanesBelow(0), g.lanesBelow(1))
	case spv.BuiltInSubgroupGeMask:
		return between(g.lanesBelow(0), whole())
	case spv.BuiltInSubgroupGtMask:
		return between(g.lanesBelow(1), whole())
	case spv.BuiltInSubgroupLeMask:
		return g.asMask(g.lanesBelow(1))
	case spv.BuiltInSubgroupLtMask:
		return g.asMask(g.lanesBelow(0))
	}
	return nil
}

func (g groupInstruction) waveSize() *ir.Inst { return g.entryConstant("wave size", g.waveSizeOf) }

func (g groupInstruction) lane() *ir.Inst { return g.b.Wave(ir.WaveLane, 0) }

func (g groupInstruction) ballot(cond *ir.Inst) *ir.Inst { return g.b.Wave(ir.WaveBallot, 0, cond) }

func (g groupInstruction) wide(x *ir.Inst) *ir.Inst {
	return g.b.Convert(g.b.Types.Scalar(scalar.Uint64), x)
}

func (g groupInstruction) isNone(lanes *ir.Inst) *ir.Inst {
	return g.b.Binary(scalar.Eq, lanes, g.b.Zero(lanes.Type))
}

func (g groupInstruction) inAll(cond *ir.Inst) *ir.Inst {
	return g.isNone(g.ballot(g.b.Unary(scalar.Not, cond)))
}

func (g groupInstruction) lowestOf(lanes *ir.Inst) *ir.Inst {
	return g.b.Convert(g.b.Types.Scalar(scalar.Uint32), g.b.Math(scalar.TrailingZeros, lanes))
}

func (g groupInstruction) firstLane() *ir.Inst { return g.lowestOf(g.ballot(g.b.Bool(true))) }

// lanesBelow gives the bits of the lanes before this one, and with own 1 of this one too.
func (g groupInstruction) lanesBelow(own int64) *ir.Inst {
	b := g.b
	return b.Binary(scalar.Sub, b.Binary(scalar.Shl, b.Int(scalar.Uint64, 1+own), g.wide(g.lane())), b.Int(scalar.Uint64, 1))
}

// inCluster gives the lane that has the low bits of lane, in this one's run of size lanes.
func (g groupInstruction) inCluster(lane, size *ir.Inst) *ir.Inst {
	b, own := g.b, g.lane()
	return b.Binary(scalar.Xor, own, b.Binary(scalar.And, b.Binary(scalar.Xor, own, lane), b.Binary(scalar.Sub, size, g.number(1))))
}

// asMask gives the uint4 of the bits in a uint64, and asBits is its reverse.
func (g groupInstruction) asMask(bits *ir.Inst) *ir.Inst {
	b, t := g.b, g.b.Types.Vector(scalar.Uint32, 4)
	high := b.Binary(scalar.Shr, bits, b.Int(scalar.Uint64, 32))
	return b.Make(t, b.Convert(t.Elem, bits), b.Convert(t.Elem, high), b.Zero(t.Elem), b.Zero(t.Elem))
}

func (g groupInstruction) asBits(mask *ir.Inst) *ir.Inst {
	b := g.b
	return b.Binary(scalar.Or, g.wide(b.Extract(mask, 0)), b.Binary(scalar.Shl, g.wide(b.Extract(mask, 1)), b.Int(scalar.Uint64, 32)))
}

func (f *function) readLane(x, lane *ir.Inst) *ir.Inst {
	return f.mapScalars(x.Type, x, func(x *ir.Inst) *ir.Inst { return f.b.Wave(ir.WaveRead, 0, x, lane) })
}

func (g groupInstruction) equalsThatOf(x, lane *ir.Inst) *ir.Inst {
	all := g.b.Bool(true)
	for _, part := range g.scalars(x, nil) {
		all = g.b.Binary(scalar.And, all, g.b.Binary(scalar.Eq, part, g.readLane(part, lane)))
	}
	return all
}

// overLanes folds the active lanes into a value, in order.
func (g groupInstruction) overLanes(initial *ir.Inst, step func(sofar, lane *ir.Inst) *ir.Inst) *ir.Inst {
	b := g.b
	loop := b.Loop([]*ir.Inst{g.ballot(b.Bool(true)), initial}, initial.Type)
	b.In(loop.Regions()[0], func() {
		left, sofar := b.Region.Params[0], b.Region.Params[1]
		b.When(g.isNone(left), func() { b.Exit(loop, sofar) })
		b.Continue(loop, b.Binary(scalar.And, left, b.Binary(scalar.Sub, left, b.Int(scalar.Uint64, 1))), step(sofar, g.lowestOf(left)))
	})
	return loop.Results()[0]
}

// match counts a lane as its own equal, even with a NaN.
func (g groupInstruction) match(x *ir.Inst) *ir.Inst {
	b := g.b
	return g.overLanes(b.Binary(scalar.Xor, g.lanesBelow(0), g.lanesBelow(1)), func(equals, lane *ir.Inst) *ir.Inst {
		return b.Binary(scalar.Or, equals, b.Binary(scalar.Shl, g.wide(g.equalsThatOf(x, lane)), g.wide(lane)))
	})
}

func (g groupInstruction) arithmetic(op spv.Op, c ir.Combiner) *ir.Inst {
	b, which, x := g.b, spv.GroupOperation(g.operand(1).Imm), g.operand(2)
	if opcodeFor(op, x.Type.Scalar) == 0 {
		g.errorf(inArguments, diag.Unsupported, "this operation does not apply to '%s'", g.typeOf(g.asm))
		return x
	}
	switch which {
	case spv.GroupOperationReduce:
		return g.mapScalars(x.Type, x, func(x *ir.Inst) *ir.Inst { return b.Wave(ir.WaveReduce, c, x) })
	case spv.GroupOperationExclusiveScan:
		return g.mapScalars(x.Type, x, func(x *ir.Inst) *ir.Inst { return b.Wave(ir.WaveScan, c, x) })
	}
	partition := g.asBits(g.operand(3))
	if which != spv.GroupOperationPartitionedReduceEXT {
		partition = b.Binary(scalar.And, partition, g.lanesBelow(int64(spv.GroupOperationPartitionedExclusiveScanEXT-which)))
	}
	return g.overLanes(b.Splat(x.Type, b.Identity(c, x.Type.Scalar)), func(sofar, lane *ir.Inst) *ir.Inst {
		bit := b.Binary(scalar.And, b.Binary(scalar.Shr, partition, g.wide(lane)), b.Int(scalar.Uint64, 1))
		return b.Select(g.isNone(bit), sofar, b.Combine(c, sofar, g.readLane(x, lane)))
	})
}

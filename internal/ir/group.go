package ir

import (
	"math"

	"github.com/slango-lang/slango/internal/scalar"
)

// A Combiner is how an Atomic changes a place, or how a Wave joins its lanes. The C run time has the same numbers.
type Combiner uint8

// The combiners. Those from Replace on are for atomics only.
const (
	CombineAdd Combiner = iota
	CombineAnd
	CombineOr
	CombineXor
	CombineMul
	CombineMin
	CombineMax
	Replace        // the place gets x
	ReplaceIfEqual // the place gets x if it has the bits of a third operand
	Keep           // there is no x, and the place is only read
)

// A WaveForm is what a Wave asks of the threads that run it together, which are its active lanes.
type WaveForm uint8

// The forms. Each x is a scalar.
const (
	WaveLane   WaveForm = iota // () the uint number of this lane
	WaveBallot                 // (cond) a uint64 with a bit for each active lane where it holds
	WaveRead                   // (x, lane) the x of a uint lane, modulo the wave's size; of an inactive one, any value
	WaveReduce                 // (x) combined over the active lanes
	WaveScan                   // (x) combined over the active lanes before this one
)

var (
	combinerNames = [...]string{"add", "and", "or", "xor", "mul", "min", "max", "replace", "replaceIfEqual", "keep"}
	waveFormNames = [...]string{"lane", "ballot", "read", "reduce", "scan"}
)

// Combiner returns that of an Atomic, or of a Wave that has one.
func (in *Inst) Combiner() Combiner { return Combiner(in.Imm) }

// WaveForm returns that of a Wave.
func (in *Inst) WaveForm() WaveForm { return WaveForm(in.Imm >> 8) }

// Atomic changes a place, and gives what it held.
func (b *Builder) Atomic(c Combiner, place *Inst, operands ...*Inst) *Inst {
	return b.emitImm(OpAtomic, uint64(c), place.Type.Elem, append([]*Inst{place}, operands...)...)
}

// Wave asks something of a wave. Only WaveReduce and WaveScan heed c.
func (b *Builder) Wave(form WaveForm, c Combiner, args ...*Inst) *Inst {
	return b.emitImm(OpWave, uint64(form)<<8|uint64(c), waveType(b.Types, form, args), args...)
}

// Combine joins two numeric values by a combiner that comes before Replace.
func (b *Builder) Combine(c Combiner, x, y *Inst) *Inst {
	switch c {
	case CombineMin:
		return b.Math(scalar.Min, x, y)
	case CombineMax:
		return b.Math(scalar.Max, x, y)
	}
	return b.Binary([...]scalar.Op{scalar.Add, scalar.And, scalar.Or, scalar.Xor, scalar.Mul}[c], x, y)
}

// Identity makes the scalar that Combine joins to any other with no effect.
func (b *Builder) Identity(c Combiner, k scalar.Kind) *Inst {
	switch {
	case c == CombineMul, c == CombineAnd && k == scalar.Bool:
		return b.Convert(b.Types.Scalar(k), b.Int(scalar.Int32, 1))
	case c == CombineAnd:
		return b.Int(k, -1)
	case c == CombineMin: // a conversion to an integer saturates
		return b.Const(k, scalar.FromFloat(k, math.Inf(1)))
	case c == CombineMax:
		return b.Const(k, scalar.FromFloat(k, math.Inf(-1)))
	}
	return b.Const(k, 0)
}

func waveType(ts *Types, form WaveForm, args []*Inst) *Type {
	switch form {
	case WaveLane:
		return ts.Scalar(scalar.Uint32)
	case WaveBallot:
		return ts.Scalar(scalar.Uint64)
	}
	return args[0].Type
}

// groupType is typeOf for a Barrier, an Atomic or a Wave.
func (v *verifier) groupType(in *Inst) *Type {
	switch form, c := in.WaveForm(), in.Combiner(); {
	case in.Op == OpBarrier:
		return v.types.Void()
	case in.Op == OpAtomic:
		count := 2
		if c >= ReplaceIfEqual {
			count = [...]int{3, 1}[c-ReplaceIfEqual]
		}
		return when(len(in.Args) == count && in.Type.Kind == Scalar && in.Args[0].Type.Elem == in.Type && allOfType(in.Args[1:], in.Type), in.Type)
	case len(in.Args) != [...]int{0, 1, 2, 1, 1}[form] || c >= Replace:
		return nil
	case form == WaveBallot && !in.Args[0].Type.Is(scalar.Bool), form == WaveRead && !in.Args[1].Type.Is(scalar.Uint32):
		return nil
	default:
		return when(in.Type.Kind == Scalar, waveType(v.types, form, in.Args))
	}
}

// groupText is the immediate of an Atomic or a Wave.
func groupText(in *Inst) string {
	if in.Op == OpAtomic {
		return combinerNames[in.Combiner()]
	}
	return waveFormNames[in.WaveForm()] + wordIf(in.WaveForm() >= WaveReduce, combinerNames[in.Combiner()])
}

func (p *parser) groupImmediate(op Op) (imm uint64) {
	if op == OpWave {
		form := optionalWord[WaveForm](p, waveFormNames[:])
		if imm = uint64(form) << 8; form < WaveReduce {
			return imm
		}
	}
	return imm | uint64(optionalWord[Combiner](p, combinerNames[:]))
}

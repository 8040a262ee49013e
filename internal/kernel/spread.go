package kernel

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// ExpandSpreads gives scalar meaning to what has not been put in lanes. A Spread becomes a plain loop and an
// Atomic run-time primitives. A thread is then alone in its group, and is lane zero of its wave.
func ExpandSpreads(m *ir.Module) {
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		if !f.Has(ir.OpSpread, ir.OpBarrier, ir.OpAtomic, ir.OpWave) {
			continue
		}
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
			switch in.Op {
			case ir.OpSpread:
				b.ExpandSpread(in)
			case ir.OpBarrier:
			case ir.OpAtomic:
				return expandAtomic(b, in)
			case ir.OpWave:
				return waveOfOne(b, in)
			default:
				return in
			}
			return nil
		})
	}
}

func waveOfOne(b *ir.Builder, in *ir.Inst) *ir.Inst {
	switch in.WaveForm() {
	case ir.WaveLane:
		return b.Int(scalar.Uint32, 0)
	case ir.WaveBallot:
		return b.Convert(in.Type, in.Args[0])
	case ir.WaveScan:
		return b.Identity(in.Combiner(), in.Type.Scalar)
	}
	return in.Args[0]
}

package spmd

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
)

// KeepOrdinary turns the spreads of a CPU program into plain loops, unless lanes suit them. Their code was not written
// for a gang: one lane that takes a lock would wait for the next. And in a loop that walks along a row for each index,
// lanes would gather what the C compiler can load whole.
func KeepOrdinary(m *ir.Module, options Options, sink *diag.Sink) {
	b, known := ir.NewBuilder(m, nil), suitability{}
	for _, f := range m.Funcs {
		if !f.MayHave(ir.OpSpread) {
			continue
		}
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
			if in.Op != ir.OpSpread || known.of(use{f: in.Func, varying: 1}) {
				return in
			}
			options.reportSerial(sink, f, in, "it calls C or the run-time library, uses an atomic, or has a loop along memory of its own")
			b.ExpandSpread(in)
			return nil
		})
	}
}

// A use is a way to call a function. The last bit of varying stands for all later parameters too.
type use struct {
	f       *ir.Func
	varying uint8
	inLoop  bool
}

func bitOfParam(i int) uint8 { return 1 << min(i, 7) }

type suitability map[use]bool

func (known suitability) of(call use) bool {
	if suits, ok := known[call]; ok || call.f.Body == nil {
		return suits
	}
	known[call] = false // for recursion
	varies := map[*ir.Inst]bool{}
	for i, param := range call.f.Body.Params {
		varies[param] = call.varying&bitOfParam(i) != 0
	}
	u := Analyze(call.f, func(in *ir.Inst) Source {
		if varies[in] {
			return Varies
		}
		return Derived
	})
	known[call] = known.region(u, call.f.Body, call.inLoop)
	return known[call]
}

func (known suitability) region(u *Uniformity, r *ir.Region, inLoop bool) bool {
	for _, in := range r.Insts {
		if !known.instruction(u, in, inLoop) {
			return false
		}
		for _, child := range in.Regions() {
			if !known.region(u, child, inLoop || in.Op == ir.OpLoop) {
				return false
			}
		}
	}
	return true
}

func (known suitability) instruction(u *Uniformity, in *ir.Inst, inLoop bool) bool {
	switch in.Op {
	case ir.OpRuntime:
		return ir.Primitive(in.Imm) == ir.Abort
	case ir.OpCallValue, ir.OpPrintf, ir.OpAtomic, ir.OpSpread:
		return false
	case ir.OpMath, ir.OpBinary:
		return hasVectorForm(in) || !u.Varies(in)
	case ir.OpLoad, ir.OpStore:
		return !inLoop || !u.Varies(in.Args[0]) || in.Args[0].Outermost().Op == ir.OpVar
	case ir.OpCall:
		call := use{f: in.Func, inLoop: inLoop}
		for i, arg := range in.Args {
			if u.Varies(arg) {
				call.varying |= bitOfParam(i)
			}
		}
		return known.of(call)
	}
	return true
}

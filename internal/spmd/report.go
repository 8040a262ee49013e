package spmd

import (
	"fmt"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// reportScalar says that an instruction runs lane by lane, which is an error if that takes a wave apart.
func (g *gang) reportScalar(in *ir.Inst) {
	if in.Op == ir.OpCallValue && g.valuesUseWaves() {
		g.sink.Errorf(diag.Unsupported, g.source.Blame(in), "a function value cannot be called in a kernel whose function values use wave operations").
			Helpf("call the function by name, or through an interface or a generic parameter")
	}
	if !g.options.Report {
		return
	}
	what := in
	if wrapped := g.wrapped[in.Func]; wrapped != nil {
		what = wrapped
	}
	if reason := whyScalar(what); reason != "" {
		g.sink.Warnf(diag.RunsLaneByLane, g.source.Blame(in), "this runs lane by lane: %s", reason)
	}
}

// functionValuesUseWaves reports whether a function that becomes a value reaches a Wave.
func functionValuesUseWaves(m *ir.Module) bool {
	seen := map[*ir.Func]bool{}
	var reaches func(f *ir.Func) bool
	reaches = func(f *ir.Func) bool {
		if f == nil || seen[f] {
			return false
		}
		seen[f] = true
		for in := range f.Body.All() {
			if in.Op == ir.OpWave || reaches(in.Func) {
				return true
			}
		}
		return false
	}
	for _, f := range m.Funcs {
		for in := range f.Body.All() {
			if in.Op == ir.OpFunc && reaches(in.Func) {
				return true
			}
		}
	}
	return false
}

func whyScalar(in *ir.Inst) string {
	switch in.Op {
	case ir.OpPrintf:
		return "it prints"
	case ir.OpCall:
		return fmt.Sprintf("it calls the C function '%s'", in.Func.Symbol)
	case ir.OpCallValue:
		return "it calls a function value"
	case ir.OpMath:
		return fmt.Sprintf("'%s' of %s has no vector form", scalar.Math(in.Imm), in.Type)
	case ir.OpBinary:
		return fmt.Sprintf("'%s' of %s has no vector form", scalar.Op(in.Imm), in.Type)
	case ir.OpRuntime:
		switch p := ir.Primitive(in.Imm); {
		case p.UsesHeap():
			return "it allocates or frees memory"
		case p != ir.CountRetain && p != ir.CountRelease:
			return fmt.Sprintf("it calls the run-time library's '%s'", p)
		}
		return ""
	}
	return fmt.Sprintf("the operation '%s' has no vector form", in.Op)
}

// reportEscape says that a variable is not laid out for lanes.
func (g *gang) reportEscape(variable *ir.Inst) {
	if g.options.Report && variable.Text() != "" {
		g.sink.Warnf(diag.VariableNotInLanes, g.source.Blame(variable), "'%s' is kept apart for each lane, since its address is used as a pointer", variable.Text())
	}
}

// reportSerial says why a whole Spread is not put in lanes.
func (o Options) reportSerial(sink *diag.Sink, holder *ir.Func, spread *ir.Inst, why string) {
	if o.Report {
		sink.Warnf(diag.RunsLaneByLane, holder.Blame(spread), "this runs one thread at a time: %s", why)
	}
}

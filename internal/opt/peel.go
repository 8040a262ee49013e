package opt

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// maxPeeled bounds the instructions of a loop that is copied.
const maxPeeled = 160

// peelLoops runs the first pass of an inner loop ahead of it, if the loop has a check that is the same on each pass,
// as that of i in `rows[i][j]`. Such a check cannot move out, since the loop may not run, nor can the loads behind it.
// Once the copy has made them, the next folding finds the loop's own to be repeats. So Legal code, which is not folded again, is left alone.
func peelLoops(m *ir.Module) {
	eachEditable(m, func(w *workspace, f *ir.Func) {
		if f.Stage == ir.Legal {
			return
		}
		var loops []*ir.Inst
		for in := range f.Each(ir.OpLoop) {
			if isPlainLoop(in) && hasInvariantCheck(in) {
				loops = append(loops, in)
			}
		}
		for _, loop := range loops {
			peel(w.b, loop)
		}
	})
}

// isPlainLoop reports a short loop that only computes, loads, stores and branches, and repeats only from its end.
func isPlainLoop(loop *ir.Inst) bool {
	size, last := 0, loop.Regions()[0].Terminator()
	for in := range loop.Regions()[0].All() {
		switch in.Op {
		case ir.OpLoad, ir.OpStore, ir.OpTag, ir.OpObject, ir.OpIf, ir.OpBlock:
		case ir.OpContinue:
			if in.Target == loop && in != last {
				return false
			}
		default:
			if !isPure(in.Op) && !in.Op.IsTerminator() {
				return false
			}
		}
		if size++; size > maxPeeled {
			return false
		}
	}
	return last.Op == ir.OpContinue && last.Target == loop
}

// hasInvariantCheck takes a load from a fixed place to be invariant. If it is not, peeling only wastes space.
func hasInvariantCheck(loop *ir.Inst) bool {
	body := loop.Regions()[0]
	varies := map[*ir.Inst]bool{}
	for _, param := range body.Params {
		varies[param] = true
	}
	for _, in := range body.Insts {
		varies[in] = slices.ContainsFunc(in.Args, func(arg *ir.Inst) bool { return varies[arg] })
		if g, ok := asGuard(in); ok && g.jump.Op == ir.OpTrap && !varies[in] {
			return true
		}
		for _, result := range in.Results() {
			varies[result] = true
		}
	}
	return false
}

// peel turns loop into a Block, which keeps its results and exits, around a copy of the body and a new loop.
func peel(b *ir.Builder, loop *ir.Inst) {
	body, initial := loop.Regions()[0], loop.Args
	repeat := body.Terminator()
	loop.BecomeBlock()
	b.Region = loop.AddRegion()
	copier := ir.NewCloner(b)
	for i, param := range body.Params {
		copier.Map(param, initial[i])
	}
	copier.Insts(body.Insts[:len(body.Insts)-1])

	b.StandAt(loop)
	next := make([]*ir.Inst, len(repeat.Args))
	for i, arg := range repeat.Args {
		next[i] = copier.Value(arg)
	}
	rest := b.Loop(next)
	rest.Regions()[0], repeat.Target = body, rest
	b.Unreachable()
}

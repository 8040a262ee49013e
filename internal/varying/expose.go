// Package varying replaces the values that pass between the stages of a GPU pipeline, which lowering leaves
// whole, by the variables that hold their parts.
package varying

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/spv"
)

// Expose asks for the inlining that Split depends on. After it no call passes or returns the place of a varying,
// and what depends on the entry point lies in that entry point's own function. What depends only on the stage lies in
// functions that no other stage calls.
func Expose(m *ir.Module) {
	x := exposer{isShared: len(m.EntryPoints) > 1, seen: map[visit]facts{}}
	if x.isShared {
		x.isCommon = commonVaryings(m)
		separateStages(m, x.isCommon)
	}
	for _, e := range m.EntryPoints {
		x.function(e.Func, none)
	}
}

type exposer struct {
	// isShared says that a function may run for several entry points.
	isShared bool
	isCommon map[*ir.Global]bool
	seen     map[visit]facts
}

// A visit is of a function, one of whose parameters may be the place of a varying.
type visit struct {
	fn    *ir.Func
	param int
}

const none = -1

type facts struct {
	// belongsInEntry says that the function, or one that it calls, does what can only be resolved within an entry point's own.
	belongsInEntry bool
	returnsVarying bool
}

func (x *exposer) function(fn *ir.Func, param int) (found facts) {
	key := visit{fn, param}
	if known, ok := x.seen[key]; ok || fn.Body == nil {
		return known
	}
	x.seen[key] = found
	var places map[*ir.Inst]bool
	mark := func(in *ir.Inst) {
		if places == nil {
			places = map[*ir.Inst]bool{}
		}
		places[in] = true
	}
	if param != none {
		mark(fn.Body.Params[param])
	}
	for in := range fn.Body.All() {
		switch in.Op {
		case ir.OpGlobal:
			if in.Global.Space == ir.Varying {
				mark(in)
				found.belongsInEntry = found.belongsInEntry || x.isShared && !x.isCommon[in.Global]
			}
		case ir.OpField, ir.OpElement, ir.OpBorrow:
			if places[in.Args[0]] {
				mark(in)
			}
		case ir.OpReturn:
			found.returnsVarying = found.returnsVarying || len(in.Args) > 0 && places[in.Args[0]]
		case ir.OpInterpolate, ir.OpAsm:
			found.belongsInEntry = found.belongsInEntry || in.Op == ir.OpInterpolate || dispatchesMesh(in)
		case ir.OpCall:
			callee := x.function(in.Func, none)
			for i, arg := range in.Args {
				if places[arg] {
					callee.returnsVarying = x.function(in.Func, i).returnsVarying || callee.returnsVarying
				}
			}
			if callee.returnsVarying {
				mark(in)
			}
			found.belongsInEntry = found.belongsInEntry || callee.belongsInEntry
		}
	}
	if param != none || found != (facts{}) {
		fn.Inline = ir.InlineAlways
	}
	x.seen[key] = found
	return found
}

func dispatchesMesh(in *ir.Inst) bool {
	return runs(in, func(i spv.Inst) bool { return i.Op == spv.OpEmitMeshTasksEXT })
}

package legalize

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// Prune removes the functions and globals that the entry, the entry points and the exported functions do not reach.
// A type loses its Destroy or Copy if nothing calls it.
func Prune(m *ir.Module) {
	funcs, globals := reachable(m)
	m.Funcs = slices.DeleteFunc(m.Funcs, func(f *ir.Func) bool { return !funcs[f] })
	m.Globals = slices.DeleteFunc(m.Globals, func(g *ir.Global) bool { return !globals[g] && (g.Symbol == "" || g.External) })
	for _, t := range ownable(m) {
		if !funcs[t.Destroy] {
			t.Destroy = nil
		}
		if !funcs[t.Copy] {
			t.Copy = nil
		}
	}
}

func reachable(m *ir.Module) (map[*ir.Func]bool, map[*ir.Global]bool) {
	funcs, globals := map[*ir.Func]bool{}, map[*ir.Global]bool{}
	var work []*ir.Func
	reach := func(f *ir.Func) {
		if f != nil && !funcs[f] {
			funcs[f] = true
			work = append(work, f)
		}
	}
	reach(m.Entry)
	for _, f := range m.LaneMath {
		reach(f)
	}
	for _, e := range m.EntryPoints {
		reach(e.Func)
		for _, g := range e.Interface {
			globals[g] = true
		}
		for _, mode := range e.Modes {
			for _, g := range mode.IDs {
				globals[g] = true
			}
		}
	}
	for _, f := range m.Funcs {
		if (f.Symbol != "" || f.Startup) && f.Body != nil {
			reach(f)
		}
	}
	for len(work) > 0 {
		f := work[len(work)-1]
		work = work[:len(work)-1]
		for in := range f.Body.All() {
			reach(Callee(in))
			if in.Global != nil {
				globals[in.Global] = true
			}
		}
	}
	return funcs, globals
}

// Callee returns the function that an instruction names or whose hook it runs, or nil.
func Callee(in *ir.Inst) *ir.Func { return cmp.Or(in.Func, hookOf(in)) }

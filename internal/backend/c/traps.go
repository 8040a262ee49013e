package c

import (
	"fmt"

	"github.com/slango-lang/slango/internal/ir"
)

// callersLine names the hidden last parameter of a built-in function that may trap. It carries the
// user's line down from the call, and costs nothing once the C compiler has inlined the function.
const callersLine = "where"

// findLineTakers returns the functions that have the callersLine parameter: those with a trap that is
// on no line of the user's, or with such a call of another of them. One whose type is fixed cannot have it.
func (p *printer) findLineTakers(m *ir.Module) map[*ir.Func]bool {
	fixed := map[*ir.Func]bool{m.Entry: true}
	callers := map[*ir.Func][]*ir.Func{}
	var pending []*ir.Func
	for _, f := range m.Funcs {
		for v := range f.Each(ir.OpTrap, ir.OpRuntime, ir.OpFunc, ir.OpCall) {
			traps := v.Op == ir.OpTrap || v.Op == ir.OpRuntime && p.helperOf(ir.Primitive(v.Imm)).traps
			if v.Op == ir.OpFunc {
				fixed[v.Func] = true
			}
			if !traps && v.Op != ir.OpCall {
				continue
			}
			switch _, isUsers := v.UsersSpan(p.files); {
			case isUsers:
			case traps:
				pending = append(pending, f)
			default:
				callers[v.Func] = append(callers[v.Func], f)
			}
		}
	}
	takers := map[*ir.Func]bool{}
	for len(pending) > 0 {
		f := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !takers[f] && !fixed[f] && !isLinked(f) {
			takers[f] = true
			pending = append(pending, callers[f]...)
		}
	}
	return takers
}

// where returns the text that starts the message of a trap in v.
func (f *function) where(v *ir.Inst) string {
	at, isUsers := v.UsersSpan(f.files)
	if !isUsers && f.takesLine[f.source] {
		return callersLine
	}
	loc := f.files.LocateLine(at.Start)
	if loc.Line == 0 {
		return `""`
	}
	return quote(fmt.Sprintf("%s:%d: ", loc.Path, loc.Line))
}

func (f *function) trap(v *ir.Inst) string {
	f.need("trap.c")
	return call("sl_trap", f.where(v), quote(v.Text()))
}

func (f *function) directCall(v *ir.Inst) string {
	args := f.arguments(v.Args)
	if f.takesLine[v.Func] {
		args = append(args, f.where(v))
	}
	return call(f.funcs[v.Func], args...)
}

// head returns the declaration of fn; paramNames may be nil.
func (p *printer) head(fn *ir.Func, paramNames []string) string {
	if p.takesLine[fn] {
		return p.types.signature(fn.Sig, p.funcs[fn], paramNames, "const char *"+callersLine)
	}
	return p.types.signature(fn.Sig, p.funcs[fn], paramNames)
}

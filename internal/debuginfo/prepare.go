package debuginfo

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/outline"
	"github.com/slango-lang/slango/internal/source"
)

// KeepBorrows puts the address of each named borrow in a variable, which outlasts the borrow's erasure.
func (p Program) KeepBorrows() {
	b := ir.NewBuilder(p.Module, nil)
	for _, f := range p.Outline.Funcs {
		locals := localsOf(f)
		b.Rewrite(f.IR, func(in *ir.Inst) *ir.Inst {
			// A lambda borrows what it captures under the same name, but after its declaration.
			if local, ok := locals.find(in); ok && in.Op == ir.OpBorrow && in.Span.Start <= local.Scope.Start && len(in.Args) == 1 {
				b.Store(b.Var(in.Args[0].Type, in.Text()), in.Args[0])
			}
			return in
		})
	}
}

// SmoothSteps keeps steps from jumping back: a local is destroyed at the end of its scope rather than where it is declared, and
// a function returns at its own end. Code that was written elsewhere, such as in a macro, belongs to the statement before it.
func (p Program) SmoothSteps() {
	for _, f := range p.Outline.Funcs {
		locals, hasStarted := localsOf(f), false
		isWhole := f.IR.Span.Start <= f.Body.Start && f.Body.Start < f.Body.End // and not pieced together by macros
		for in := range f.IR.Body.All() {
			file := p.Files.File(in.Span.Start)
			switch {
			case in.Op == ir.OpDefer:
				if first := in.Regions()[0].Insts[0]; first.Op == ir.OpDrop {
					if local, ok := locals.find(first.Args[0]); ok {
						in.Span = endOf(local.Scope)
						for cleanup := range in.Regions()[0].All() {
							cleanup.Span = in.Span
						}
					}
				}
			case file == nil || file.Builtin || isWhole && (in.Span.Start < f.IR.Span.Start || in.Span.Start > f.Body.End):
				in.Span = source.Span{}
			case in.Span.Start >= f.Body.Start:
				hasStarted = true
			case hasStarted && in.Span == f.IR.Span:
				in.Span = endOf(f.Body)
			}
		}
	}
}

// InlineBridges inlines the glue through which the user's code calls more of it, such as the
// dispatch on an interface. A debugger steps over glue, and so would never step into what lies behind.
func (p Program) InlineBridges() {
	isUsers := map[*ir.Func]bool{}
	for _, f := range p.Outline.Funcs {
		isUsers[f.IR] = true
	}
	bridges := map[*ir.Func]bool{}
	for _, f := range p.Module.Funcs {
		for in := range f.Body.All() {
			if in.Op == ir.OpCall && isUsers[in.Func] && !isUsers[f] {
				f.Inline, bridges[f] = ir.InlineAlways, true
			}
		}
	}
	opt.InlineEarly(p.Module, func(f *ir.Func) bool { return bridges[f] })
	for _, f := range p.Outline.Funcs {
		for in := range f.IR.Body.All() {
			if in.Inlined != nil && in.Op == ir.OpVar {
				in.SetText("")
			}
			for ; in.Inlined != nil; in.Inlined = in.Inlined.Inlined {
				in.Span = in.Inlined.Span
			}
		}
	}
}

func endOf(s source.Span) source.Span { return source.Span{Start: max(s.Start, s.End-1), End: s.End} }

// locals lists those of a function by name, in the order of the source.
type locals map[string][]outline.Local

func localsOf(f *outline.Func) locals {
	byName := locals{}
	for _, local := range f.Locals {
		byName[local.Name] = append(byName[local.Name], local)
	}
	return byName
}

// find returns the local that an instruction holds. Some have the place of the statement that declares them.
func (l locals) find(in *ir.Inst) (outline.Local, bool) {
	namesakes := l[in.Text()]
	if len(namesakes) == 0 || in.Op != ir.OpVar && in.Op != ir.OpParam && in.Op != ir.OpBorrow {
		return outline.Local{}, false
	}
	i, _ := slices.BinarySearchFunc(namesakes, in.Span.Start, func(l outline.Local, at source.Pos) int { return cmp.Compare(l.Span.Start, at) })
	return namesakes[min(i, len(namesakes)-1)], true
}

package pipeline

import (
	"slices"

	"github.com/slango-lang/slango/internal/debuginfo"
	"github.com/slango-lang/slango/internal/ir"
)

// WithDebugging adds to the passes of an unoptimized program those that keep what a debugger shows.
// describe is called as they run. They do nothing to a program that has no outline.
func WithDebugging(list []Pass, describe func(*ir.Module) debuginfo.Program) []Pass {
	described := func(name string, run func(debuginfo.Program)) Pass {
		return Infallible(name, func(m *ir.Module) {
			if program := describe(m); program.Outline != nil {
				run(program)
			}
		})
	}
	before := func(name string, pass Pass) {
		list = slices.Insert(list, slices.IndexFunc(list, func(p Pass) bool { return p.Name == name }), pass)
	}
	before("cleanups", described("debug-steps", debuginfo.Program.SmoothSteps))
	before("legalize-ownership", described("debug-borrows", debuginfo.Program.KeepBorrows))
	return append(list, described("debug-bridges", debuginfo.Program.InlineBridges))
}

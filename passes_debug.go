package slango

import (
	"slices"

	"github.com/slango-lang/slango/internal/debuginfo"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
)

// addDebugPasses makes unoptimized code for the CPU keep what a debugger shows.
func (c *compilation) addDebugPasses() {
	if !c.options.Debug || c.options.Optimize != O0 {
		return
	}
	outlined := func(name string, run func(debuginfo.Program)) legalize.Pass {
		return infallible(name, func(m *ir.Module) {
			if c.outline != nil {
				run(debuginfo.Program{Module: m, Outline: c.outline, Files: &c.files})
			}
		})
	}
	before := func(name string, pass legalize.Pass) {
		c.passes = slices.Insert(c.passes, slices.IndexFunc(c.passes, func(p legalize.Pass) bool { return p.Name == name }), pass)
	}
	before("cleanups", outlined("debug-steps", debuginfo.Program.SmoothSteps))
	before("legalize-ownership", outlined("debug-borrows", debuginfo.Program.KeepBorrows))
	c.passes = append(c.passes, outlined("debug-bridges", debuginfo.Program.InlineBridges))
}

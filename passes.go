package slango

import (
	"fmt"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/ownership"
)

// lowering names the step that makes the IR, which the passes then rewrite.
const lowering = "lower"

// passes takes IR from Raw to Legal for the CPU.
func passes() []legalize.Pass {
	list := []legalize.Pass{
		{Name: "ownership", Run: eachBody(ownership.Check)},
		{Name: "cleanups", Run: eachBody(func(m *ir.Module, f *ir.Func, _ *diag.Sink) { ownership.ExpandCleanups(m, f) })},
	}
	for _, pass := range legalize.CPUPasses() {
		list = append(list, legalize.Pass{Name: "legalize-" + pass.Name, Run: pass.Run})
	}
	return list
}

func eachBody(run func(*ir.Module, *ir.Func, *diag.Sink)) func(*ir.Module, *diag.Sink) {
	return func(m *ir.Module, sink *diag.Sink) {
		for _, f := range m.Funcs {
			if f.Body != nil {
				run(m, f, sink)
			}
		}
	}
}

// Passes returns the names that [Options].DumpAfter takes, in the order in which the passes run.
func Passes() []string {
	names := []string{lowering}
	for _, pass := range passes() {
		names = append(names, pass.Name)
	}
	return names
}

// afterPass dumps and verifies the IR as the options ask, and reports whether to go on.
func (c *compilation) afterPass(name string, m *ir.Module) bool {
	if c.sink.Errors() > 0 {
		return false
	}
	if c.options.dumps(name) {
		if _, err := fmt.Fprintf(c.options.DumpIR, "// after %s\n%v", name, m); err != nil {
			c.sink.Errorf(diag.CannotWriteOutputFile, nowhere, "cannot write the IR: %v", err)
			return false
		}
	}
	if c.options.VerifyIR {
		if err := verify(m); err != nil {
			panic(fmt.Sprintf("slango: invalid IR after %s: %v", name, err))
		}
	}
	return true
}

func verify(m *ir.Module) error {
	if err := ir.Verify(m); err != nil {
		return err
	}
	for _, f := range m.Funcs {
		// Raw code may hold a user's ownership errors, and Legal code no longer states ownership.
		if f.Body != nil && f.Stage != ir.Raw && f.Stage != ir.Legal {
			if err := ownership.Verify(f); err != nil {
				return err
			}
		}
	}
	return nil
}

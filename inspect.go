package slango

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/pipeline"
)

// lowering names the step that makes the IR, which the passes then rewrite.
const lowering = "lower"

// Passes returns the names that [Options].DumpAfter takes, in the order in which the passes run.
// Those that start with "lifetime-", "opt-" or "late-" run only above [O0], and never in [Check].
func Passes() []string { return passNames(Options{}.cpu().Program()) }

// afterPass dumps and verifies the IR as the options ask, and reports whether to go on.
func (c *compilation) afterPass(name string, m *ir.Module) bool {
	if c.sink.Errors() > 0 {
		return false
	}
	if c.dumps(name) {
		if _, err := fmt.Fprintf(c.options.DumpIR, "// after %s\n%v", name, m); err != nil {
			c.sink.Errorf(diag.CannotWriteOutputFile, nowhere, "cannot write the IR: %v", err)
			return false
		}
	}
	c.verify(name, m)
	return true
}

func (c *compilation) verify(after string, m *ir.Module) {
	if !c.options.VerifyIR {
		return
	}
	if err := pipeline.Verify(m); err != nil {
		panic(fmt.Sprintf("slango: invalid IR after %s: %v", after, err))
	}
}

// checkDump reports a DumpAfter that names none of the passes that will run.
func (o Options) checkDump(list []pipeline.Pass, sink *diag.Sink) {
	if o.DumpAfter == "" || o.DumpAfter == all {
		return
	}
	switch names := passNames(list); {
	case slices.Contains(names, o.DumpAfter):
	case o.Optimize != O0 || !slices.Contains(Passes(), o.DumpAfter):
		sink.Errorf(diag.UnknownCommandLineValue, nowhere, "unknown pass '%s'", o.DumpAfter).
			Helpf("the passes are %s; '%s' is each in turn", strings.Join(names, ", "), all)
	case o.DumpIR != nil:
		sink.Errorf(diag.UnknownCommandLineValue, nowhere, "the pass '%s' does not run at -O0", o.DumpAfter)
	}
}

func passNames(list []pipeline.Pass) []string {
	names := []string{lowering}
	for _, pass := range list {
		names = append(names, pass.Name)
	}
	return names
}

func (c *compilation) dumps(pass string) bool {
	switch o := &c.options; {
	case o.DumpIR == nil:
		return false
	case o.DumpAfter == "":
		return pass == c.passes[len(c.passes)-1].Name
	default:
		return o.DumpAfter == pass || o.DumpAfter == all
	}
}

package embedded

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/kernel"
	"github.com/slango-lang/slango/internal/legalize"
)

// kernelName is what a kernel in a program is exported as, until it is linked.
const kernelName = "slango kernel"

// Isolate is the first pass of a kernel for a program. It takes back the exports of functions, which are the host's to make.
func Isolate(m *ir.Module, sink *diag.Sink) {
	m.EntryPoints[0].Name = kernelName
	for _, f := range m.Funcs {
		if f.Body != nil {
			f.Symbol = ""
		}
	}
	for _, g := range m.Globals {
		if g.Space == ir.Process && !g.ReadOnly {
			sink.Errorf(diag.Unsupported, g.Span, "a kernel that a program dispatches cannot use the process-wide variable '%s'", g.Name).
				Helpf("make it a shader parameter")
		}
	}
}

// DropSerialExports follows [kernel.Export], and keeps only the function that uses all cores.
func DropSerialExports(m *ir.Module) {
	for _, f := range m.Funcs {
		if f.Body != nil && f.Symbol != kernelName+kernel.ParallelSuffix {
			f.Symbol = ""
		}
	}
	legalize.Prune(m)
}

// Link moves a finished kernel into the finished program, as the body of its Stub, unless the program no longer calls that.
func (s *Shader) Link(program *ir.Module) {
	if !slices.Contains(program.Funcs, s.Stub) {
		return
	}
	run := s.Module.Funcs[slices.IndexFunc(s.Module.Funcs, func(f *ir.Func) bool { return f.Body != nil && f.Symbol != "" })]
	program.Absorb(s.Module, s.Stub.Name+": ")
	s.Stub.Symbol, s.Stub.Stage, s.Stub.Builtin, s.Stub.Level, run.Symbol = "", ir.Legal, true, run.Level, ""
	b := ir.NewBuilder(program, nil)
	args := slices.Clone(b.Begin(s.Stub))
	for i, param := range run.Sig.Params {
		args[i] = b.Convert(param.Type, args[i])
	}
	b.Call(run, args...)
	b.Return(nil)
}

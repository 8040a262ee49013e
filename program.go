package slango

import (
	"sync"

	"github.com/slango-lang/slango/internal/backend/c"
	"github.com/slango-lang/slango/internal/cheader"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/outline"
	"github.com/slango-lang/slango/internal/source"
)

// Program is a compiled program. It may be built and run any number of times, also at once.
type Program struct {
	path     string
	inputs   []string // the source files, if they are the operating system's
	warnings Report
	options  Options

	// Back ends only read these, once settle has filled in what they compute on demand.
	module  *ir.Module
	files   *source.Set
	outline *outline.Program
	settled sync.Once
	// filling is held by settle, and by printing C, which does without it.
	filling sync.Mutex
}

// Warnings returns what the compiler had to say about a program that it accepted.
func (p *Program) Warnings() Report { return p.warnings }

// IR returns the text of the IR that the back ends take. [Options].DumpIR shows earlier stages.
func (p *Program) IR() string {
	p.settled.Do(p.settle)
	return p.module.String()
}

// C returns the program as one C file, for gcc or clang with -ffp-contract=off, -lm and -pthread.
func (p *Program) C() []byte { return p.unit().Text }

// Header declares for C and C++ what a library exports. It is nil unless [Options].Product is a library.
func (p *Program) Header() []byte {
	if !p.options.isLibrary() || p.outline == nil {
		return nil
	}
	return cheader.Print(p.outline)
}

func (p *Program) unit() c.Unit {
	p.filling.Lock()
	defer p.filling.Unlock()
	return c.Print(p.module, p.files, c.Options{Stats: p.options.Stats, Debug: p.options.Debug, Unoptimized: overwhelmsOptimizer})
}

// overwhelmsOptimizer reports a function that a C compiler would take minutes to optimize.
func overwhelmsOptimizer(f *ir.Func) bool {
	const maxSize, maxLoopDepth = 200_000, 32
	return f.InstCount > maxSize && sizeOf(f) > maxSize || f.MayHave(ir.OpLoop) && f.Body.Depth(1, 0) > maxLoopDepth
}

func sizeOf(f *ir.Func) (instructions int) {
	for range f.Body.All() {
		instructions++
	}
	return instructions
}

// settle computes the layout of every type.
func (p *Program) settle() {
	p.filling.Lock()
	defer p.filling.Unlock()
	seen := map[*ir.Type]bool{nil: true}
	var layOut func(*ir.Type)
	layOut = func(t *ir.Type) {
		if seen[t] {
			return
		}
		seen[t] = true
		t.Size()
		layOut(t.Elem)
		for _, field := range t.Fields {
			layOut(field.Type)
		}
	}
	for _, g := range p.module.Globals {
		layOut(g.Type)
	}
	for _, f := range p.module.Funcs {
		layOut(f.Sig.Result)
		for _, param := range f.Sig.Params {
			layOut(param.Type)
		}
		for v := range f.Body.All() {
			layOut(v.Type)
			for _, arg := range v.Args {
				layOut(arg.Type)
			}
		}
	}
}

func (p *Program) requireMain() error {
	if p.module.Entry != nil {
		return nil
	}
	return failure(nil, func(sink *diag.Sink) {
		sink.Errorf(diag.EntryPointFunctionNotFound, nowhere, "'%s' has no 'main' function", p.path).
			Helpf("a program starts at 'void main()' or 'int main(int argc, NativeString* argv)'")
	})
}

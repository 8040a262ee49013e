// Package slango compiles programs written in Slang, and runs them natively or in an interpreter.
//
// [Check] reports a program's errors. [Compile] gives a [Program], which can be printed as C, built
// into an executable, run or interpreted. Failures are of type [*Error], and hold typed diagnostics.
//
// Everything here is safe for concurrent use. Compilations share no state but the build cache.
package slango

import (
	"github.com/slango-lang/slango/internal/check"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lint"
	"github.com/slango-lang/slango/internal/lower"
	"github.com/slango-lang/slango/internal/ownership"
	"github.com/slango-lang/slango/internal/source"
)

// Version is the release of slango.
const Version = "0.1.0"

// Compile compiles the file at path and all that it imports. It needs no main until it is built or run.
func Compile(path string, options Options) (*Program, error) {
	c := &compilation{options: options}
	module := c.compile(path)
	report := newReport(&c.sink, &c.files)
	if report.HasErrors() {
		return nil, &Error{Report: report}
	}
	return &Program{
		path: path, onDisk: options.FS == nil, warnings: report,
		optimize: options.Optimize, stats: options.Stats, module: module, files: &c.files,
	}, nil
}

// Check reports the errors and warnings that [Compile] would. It runs no optimizer, unless to dump the IR.
func Check(path string, options Options) Report {
	if options.DumpIR == nil {
		options.Optimize = O0
	}
	c := &compilation{options: options}
	c.compile(path)
	return newReport(&c.sink, &c.files)
}

// compilation is the state of one call to Compile or Check.
type compilation struct {
	options Options
	files   source.Set
	sink    diag.Sink
}

// compile returns Legal IR, or nil after errors. Each phase runs only on what the one before accepted.
func (c *compilation) compile(path string) *ir.Module {
	loader := c.options.apply(&c.files, &c.sink)
	if c.sink.Errors() > 0 {
		return nil
	}
	config := check.Config{Files: &c.files, Sink: &c.sink, Loader: loader, Version: loader.Version}
	program := check.Load(config, c.options.slashed(path))
	if c.sink.Errors() > 0 {
		return nil
	}
	if lint.Program(program, &c.sink); c.sink.Errors() > 0 {
		return nil
	}
	module := lower.Program(program, &c.sink)
	if !c.afterPass(lowering, module) {
		// The module is well formed even so, and its ownership errors belong in the same report.
		eachBody(ownership.Check)(module, &c.sink)
		return nil
	}
	for _, pass := range passes(c.options.Optimize) {
		pass.Run(module, &c.sink)
		if !c.afterPass(pass.Name, module) {
			return nil
		}
	}
	return module
}

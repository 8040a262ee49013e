// Package slango compiles programs written in Slang, and runs them natively or in an interpreter.
//
// [Check] reports a program's errors. [Compile] gives a [Program], which can be printed as C, built
// into an executable, run or interpreted. Failures are of type [*Error], and hold typed diagnostics.
// A [Job] compiles and then builds or runs, and skips the compiling when nothing has changed.
//
// Everything here is safe for concurrent use. Compilations share no state but the build cache.
package slango

import (
	"io/fs"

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
	return compileFrom(options.sources(), path, options)
}

func compileFrom(sources fs.FS, path string, options Options) (*Program, error) {
	c := &compilation{options: options, reader: reader{FS: sources}}
	module := c.compile(path)
	report := newReport(&c.sink, &c.files)
	if report.HasErrors() {
		return nil, &Error{Report: report, cause: c.reader.failure}
	}
	program := &Program{path: path, warnings: report, optimize: options.Optimize, stats: options.Stats, module: module, files: &c.files}
	if options.FS == nil {
		program.inputs = c.reader.paths
	}
	return program, nil
}

// Check reports the errors and warnings that [Compile] would. It runs no optimizer, unless to dump the IR.
func Check(path string, options Options) Report {
	if options.DumpIR == nil {
		options.Optimize = O0
	}
	c := &compilation{options: options, reader: reader{FS: options.sources()}}
	c.compile(path)
	return newReport(&c.sink, &c.files)
}

// compilation is the state of one call to Compile or Check.
type compilation struct {
	options Options
	reader  reader
	files   source.Set
	sink    diag.Sink
}

// compile returns Legal IR, or nil after errors. Each phase runs only on what the one before accepted.
func (c *compilation) compile(path string) *ir.Module {
	loader := c.options.apply(&c.files, &c.sink)
	loader.FS = &c.reader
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

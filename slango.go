// Package slango compiles shaders and programs written in Slang, and runs programs natively or in an interpreter.
//
// A [Request] does what slangc does: it gives SPIR-V or CPU kernels, and their [Reflection].
// [Check] reports a program's errors. [Compile] gives a [Program], which can be printed as C, built
// into an executable, run or interpreted. Failures are of type [*Error], and hold typed diagnostics.
// A [Job] compiles and then builds or runs, and skips the compiling when nothing has changed.
//
// Everything here is safe for concurrent use. Compilations share no state but the build cache, and a [Session] if they are given one.
package slango

import (
	"io/fs"
	"slices"

	"github.com/slango-lang/slango/internal/capability"
	"github.com/slango-lang/slango/internal/check"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/lint"
	"github.com/slango-lang/slango/internal/lower"
	"github.com/slango-lang/slango/internal/outline"
	"github.com/slango-lang/slango/internal/ownership"
	"github.com/slango-lang/slango/internal/preprocess"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
	"github.com/slango-lang/slango/internal/validate"
)

// Version is the release of slango.
const Version = "0.1.0"

// Compile compiles the file at path and all that it imports. It needs no main until it is built or run.
func Compile(path string, options Options) (*Program, error) {
	return compileFrom(options.sources(), path, options)
}

func compileFrom(sources fs.FS, path string, options Options) (*Program, error) {
	c := newCompilation(options, sources)
	module := c.compile(path)
	report := c.report()
	if report.HasErrors() {
		return nil, &Error{Report: report, cause: c.reader.failure}
	}
	return c.program(path, module, report), nil
}

// Check reports the errors and warnings that [Compile] would. It runs no optimizer, unless to dump the IR.
func Check(path string, options Options) Report {
	if options.DumpIR == nil {
		options.Optimize = O0
	}
	c := newCompilation(options, options.sources())
	c.purpose = checkingProgram
	c.compile(path)
	return c.report()
}

// compilation is the state of one compile, for one target.
type compilation struct {
	options Options
	target  shader.Options
	purpose purpose
	// mayBeProgram says that the target is the CPU's own if there is no entry point.
	mayBeProgram bool
	checked      *check.Checker
	passes       []legalize.Pass
	reader       reader
	files        source.Set
	sink         diag.Sink
	outline      *outline.Program // of a library, or of a program to be debugged
}

// purpose says what a compilation is for.
type purpose uint8

const (
	makingCode purpose = iota
	checkingProgram
	// checkingModule is slangc with no target, for which a main beside shader parameters is a shader's.
	checkingModule
)

func newCompilation(options Options, sources fs.FS) *compilation {
	c := &compilation{options: options, reader: reader{FS: sources}}
	if options.Debug {
		c.target.Debug = 2
	}
	c.choosePasses()
	return c
}

func (c *compilation) choosePasses() {
	switch c.target.Target {
	case shader.SPIRV:
		c.passes = gpuPasses(&c.target, c.options.Optimize)
	case shader.Kernel:
		c.passes = kernelPasses(&c.target, c.options)
	default:
		c.passes = passes(c.options)
		c.addDebugPasses()
	}
}

// compile returns the Legal IR of a CPU program, or nil after errors. Each phase runs only on what the one before accepted.
func (c *compilation) compile(path string) (module *ir.Module) {
	c.withinLimits(func() {
		if program := c.check(path); program != nil {
			module = c.translate(program)
		}
	})
	return module
}

// withinLimits runs phases, any of which may abandon the compile. If that gives no place, the error is at the start of the first file.
func (c *compilation) withinLimits(phases func()) {
	c.sink.Guard(phases, func() source.Span {
		files := c.files.Files()
		return source.Span{Start: files[slices.IndexFunc(files, func(f *source.File) bool { return !f.Builtin })].Base}
	})
}

func (c *compilation) translate(checked *check.Checker) *ir.Module {
	program := &hostProgram{Checker: checked, compilation: c}
	var module *ir.Module
	switch {
	case c.purpose != makingCode:
		module = lower.Check(program, &c.sink)
	case c.options.isLibrary():
		module, c.outline = lower.Outlined(library{program}, &c.sink)
	case c.options.Debug:
		module, c.outline = lower.Outlined(program, &c.sink)
	default:
		module = lower.Program(program, &c.sink)
	}
	return c.transform(module)
}

// library is a program whose main, if it has one, is not where it starts.
type library struct{ *hostProgram }

func (library) Main() *types.Decl { return nil }

// check returns nil after errors.
func (c *compilation) check(paths ...string) *check.Checker {
	loader := c.loader()
	if capability.CheckOptions(&c.target, &c.sink); c.sink.Errors() > 0 {
		return nil
	}
	slashed := make([]string, len(paths))
	for i, path := range paths {
		slashed[i] = c.options.slashed(path)
	}
	config := check.Config{Files: &c.files, Sink: &c.sink, Loader: loader, Version: loader.Version, Target: c.target, ChecksOnly: c.purpose == checkingModule}
	config.MayBeProgram, config.Record = c.mayBeProgram, c.record()
	program := check.Load(config, slashed...)
	c.checked = program
	sound := c.sink.Errors() == 0
	if validate.EntryPoints(program, &c.sink); !sound {
		return nil
	}
	program.CheckCapabilities()
	if lint.Program(program, &c.sink); c.sink.Errors() > 0 {
		return nil
	}
	return program
}

func (c *compilation) loader() *preprocess.Loader {
	loader := c.options.apply(&c.files, &c.sink)
	c.options.checkDump(c.passes, &c.sink)
	loader.FS = &c.reader
	return loader
}

// transform runs the passes on a module that has just been lowered. It returns nil after errors.
func (c *compilation) transform(module *ir.Module) *ir.Module {
	if !c.afterPass(lowering, module) {
		// The module is well formed even so, and its ownership errors belong in the same report.
		eachBody(ownership.Check)(module, &c.sink)
		return nil
	}
	for _, pass := range c.passes {
		pass.Run(module, &c.sink)
		if !c.afterPass(pass.Name, module) {
			return nil
		}
	}
	return module
}

func (c *compilation) program(path string, module *ir.Module, warnings Report) *Program {
	module.RenewBudget()
	p := &Program{path: path, warnings: warnings, options: c.options, module: module, outline: c.outline, files: &c.files}
	if c.options.FS == nil {
		p.inputs = c.reader.paths
	}
	return p
}

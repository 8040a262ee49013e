package slango

import (
	"slices"
	"sync"

	"github.com/slango-lang/slango/internal/capability"
	"github.com/slango-lang/slango/internal/check"
	"github.com/slango-lang/slango/internal/debuginfo"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lint"
	"github.com/slango-lang/slango/internal/lower"
	"github.com/slango-lang/slango/internal/outline"
	"github.com/slango-lang/slango/internal/pipeline"
	"github.com/slango-lang/slango/internal/preprocess"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
	"github.com/slango-lang/slango/internal/validate"
)

// compilation is the state of one compile, for one target.
type compilation struct {
	options Options
	target  shader.Options
	purpose purpose
	// mayBeProgram says that the target is the CPU's own if there is no entry point.
	mayBeProgram bool
	checked      *check.Checker
	passes       []pipeline.Pass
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

func newCompilation(options Options) *compilation {
	sources := options.sources(nil)
	c := &compilation{options: options, reader: reader{FS: sources, headers: sources}}
	if options.Debug {
		c.target.Debug = 2
	}
	c.choosePasses()
	return c
}

func (c *compilation) choosePasses() {
	switch c.target.Target {
	case shader.SPIRV:
		c.passes = pipeline.GPU(&c.target, c.options.Optimize != O0)
	case shader.Kernel:
		c.passes = c.options.cpu().Kernel(&c.target)
	default:
		c.passes = c.options.cpu().Program()
		if c.options.Debug && c.options.Optimize == O0 {
			c.passes = pipeline.WithDebugging(c.passes, func(m *ir.Module) debuginfo.Program {
				return debuginfo.Program{Module: m, Outline: c.outline, Files: &c.files}
			})
		}
	}
}

func (c *compilation) compileProgram(path string) (*Program, error) {
	module := c.compile(path)
	report, err := c.conclude()
	if err != nil {
		return nil, err
	}
	return c.program(path, module, report), nil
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
	config.UnnamedBitsAlign = sync.OnceValue(c.options.Build.unnamedBitsAlign)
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
		pipeline.CheckOwnership(module, &c.sink)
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

// report ends a compile.
func (c *compilation) report() Report {
	if c.checked != nil {
		c.checked.UpdateRecord()
	}
	return newReport(&c.sink, &c.files)
}

// conclude is report, with an error if the compile failed.
func (c *compilation) conclude() (Report, error) {
	report := c.report()
	if report.HasErrors() {
		return report, &Error{Report: report, cause: c.reader.failure}
	}
	return report, nil
}

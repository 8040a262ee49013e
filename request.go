package slango

import (
	"context"
	"encoding/binary"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/slango-lang/slango/internal/backend/spirv"
	"github.com/slango-lang/slango/internal/check"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/lower"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/syntax"
)

// Request is what slangc's command line asks for: code in one format, from some files.
type Request struct {
	// Paths are the input files, which form one module.
	Paths []string
	// Overlay holds the text of Paths that are in no file system.
	Overlay map[string][]byte
	Format  Format
	Options Options
	Shader  ShaderOptions
	// NoCode stops after layout.
	NoCode bool
}

// Output is what a [Request] gives.
type Output struct {
	Code     []byte
	Warnings Report
	// Inputs are the paths of all the files that were read, in order.
	Inputs []string

	reflect func() *Reflection
}

// Reflection says where the parameters lie. It is nil if the request had no format.
func (o *Output) Reflection() *Reflection {
	if o.reflect == nil {
		return nil
	}
	return o.reflect()
}

// Preprocess returns the tokens of the files as text, with a space after each.
func (r Request) Preprocess() (*Output, error) {
	c := r.start()
	output, loader := &Output{}, c.loader()
	for _, path := range r.Paths {
		tokens, _ := loader.Preprocess(r.Options.slashed(path), nowhere)
		for _, t := range tokens {
			if t.Kind != syntax.EOF {
				output.Code = append(append(output.Code, t.Text...), ' ')
			}
		}
		output.Code = append(output.Code, '\n')
	}
	return c.complete(output)
}

func (r Request) start() *compilation {
	c := newCompilation(r.Options)
	for _, name := range slices.Sorted(maps.Keys(r.Overlay)) {
		lazy.Put(&c.reader.overlay, path.Clean(r.Options.slashed(name)), r.Overlay[name])
	}
	if len(r.Paths) == 0 {
		c.sink.Errorf(diag.InvalidCommandLine, nowhere, "there is no file to compile")
	}
	return c
}

// complete adds the diagnostics and inputs, or fails.
func (c *compilation) complete(output *Output) (_ *Output, err error) {
	if output.Warnings, err = c.conclude(); err != nil {
		return nil, err
	}
	output.Inputs = c.reader.distinctPaths()
	return output, nil
}

// Compile carries out the request. ctx bounds the C compiler, where the format needs one.
func (r Request) Compile(ctx context.Context) (*Output, error) {
	if r.Format == NoFormat && r.Options.DumpIR == nil {
		r.Options.Optimize = O0
	}
	r.Options.Product, r.Options.Debug = r.Format.product(), r.Shader.Debug > 0
	c, output := r.start(), &Output{}
	var module *ir.Module
	c.withinLimits(func() {
		if program := r.check(c); program != nil {
			module = r.translate(c, program, output)
		}
		if module != nil && c.target.Target == shader.SPIRV {
			if words := spirv.Emit(module, &c.files, &c.target, &c.sink); c.sink.Errors() == 0 {
				output.Code = spirvCode(words, r.Format)
			}
		}
	})
	output, err := c.complete(output)
	if err != nil || module == nil || c.target.Target == shader.SPIRV || r.Format == NoFormat {
		return output, err
	}
	if output.Code, err = c.program(r.Paths[0], module, output.Warnings).code(ctx, r.Format); err != nil {
		return nil, err
	}
	return output, nil
}

// check returns nil after errors.
func (r Request) check(c *compilation) *check.Checker {
	if c.target = r.Shader; r.Format == NoFormat {
		c.purpose = checkingModule
	}
	c.target.ZeroIndexBounds = c.target.ZeroIndexBounds || r.Options.definesZeroIndexBounds()
	c.target.Target, c.mayBeProgram = r.Format.target(), r.Format == C
	c.choosePasses()
	r.checkValues(&c.sink)
	program := c.check(r.Paths...)
	if program != nil && program.Options().Target != c.target.Target {
		c.target.Target = program.Options().Target
		c.choosePasses()
	}
	return program
}

// checkValues reports what only a Go caller can ask for.
func (r Request) checkValues(sink *diag.Sink) {
	if !r.Format.isKnown() {
		sink.Errorf(diag.UnknownCodeGenerationTarget, nowhere, "unknown format '%s'", r.Format)
	}
	for _, e := range r.Shader.Entries {
		if e.Stage > Amplification {
			sink.Errorf(diag.UnknownStage, nowhere, "the entry point '%s' has the unknown stage %d", e.Name, uint8(e.Stage))
		}
	}
	if r.Shader.Packing > CPacking || r.Shader.Floats > FastFloats || slices.Max(r.Shader.Denormals[:]) > FlushDenormals {
		sink.Errorf(diag.UnknownCommandLineValue, nowhere, "a packing, a mode of floats or a mode of denormals is unknown")
	}
	unfit := func(n int) bool { return n < 0 || n > math.MaxInt32 }
	for _, s := range r.Shader.Shifts {
		if strings.IndexByte("bstu", s.Class) < 0 || unfit(s.By) || s.Space != AllSpaces && unfit(s.Space) {
			sink.Errorf(diag.UnknownCommandLineValue, nowhere, "a shift needs the class 'b', 's', 't' or 'u', and numbers that are not negative and fit in 31 bits")
		}
	}
	if slot, space := r.Shader.Globals, r.Shader.BindlessSpace; slot != nil && (unfit(slot.Index) || unfit(slot.Set)) || space != nil && unfit(*space) {
		sink.Errorf(diag.UnknownCommandLineValue, nowhere, "a binding or a descriptor set cannot be negative, and must fit in 31 bits")
	}
}

// translate returns Legal IR, or nil after errors or if no code is wanted.
func (r Request) translate(c *compilation, program *check.Checker, output *Output) (module *ir.Module) {
	if r.Format == NoFormat {
		return c.translate(program)
	}
	placed := layout.Compute(program, &c.sink)
	output.reflect = sync.OnceValue(func() *Reflection { return newReflection(program, placed, &c.files).withUses(module, &c.target) })
	switch {
	case c.sink.Errors() > 0 || r.NoCode:
		return nil
	case c.target.Target == shader.SPIRV && len(program.EntryPoints()) == 0:
		c.sink.Errorf(diag.OutputSPVIsEmpty, nowhere, "there is no entry point to compile to SPIR-V").
			Helpf("mark a function with [shader(\"...\")], or name one with -entry and -stage")
		return nil
	case c.target.Target == shader.Host:
		return c.translate(program)
	}
	return c.transform(lower.Shaders(program, placed, &c.sink))
}

func spirvCode(words []uint32, format Format) []byte {
	if format == SPIRVAssembly {
		return spv.Disassemble(words)
	}
	code := make([]byte, 0, 4*len(words))
	for _, word := range words {
		code = binary.LittleEndian.AppendUint32(code, word)
	}
	return code
}

// code returns the program as C, or what the C compiler makes of that.
func (p *Program) code(ctx context.Context, format Format) ([]byte, error) {
	if format == C {
		return p.C(), nil
	}
	b, err := newBuilder(ctx, p.options.Build, "")
	if err != nil {
		return nil, err
	}
	built, err := p.build(ctx, b)
	if err != nil {
		return nil, err
	}
	defer built.Release()
	return built.read()
}

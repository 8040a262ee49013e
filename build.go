package slango

import (
	"context"
	"errors"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/toolchain"
	"github.com/slango-lang/slango/internal/wholefile"
)

// ErrNoCompiler is behind the [*Error] of a build on a system that has no C compiler.
var ErrNoCompiler = toolchain.ErrNoCompiler

// BuildOptions say how to make native code.
type BuildOptions struct {
	// Sanitize stops the program at its first memory error or undefined behaviour, and reports leaks.
	Sanitize bool
	// CC is the C compiler's command, with any flags. The default is $CC, or else cc.
	CC string
	// CacheDir holds built programs. The default is $SLANGO_CACHE, or else slango in the user's cache directory.
	CacheDir string
}

// Build writes an executable to the operating system's path output. If it fails, that file is as it was.
func (p *Program) Build(ctx context.Context, output string, options BuildOptions) error {
	if err := protectInputs(p.inputs, output); err != nil {
		return err
	}
	exe, err := p.executable(ctx, options)
	if err != nil {
		return err
	}
	defer exe.Release()
	return install(exe, output)
}

// protectInputs fails if output is a name for one of the inputs.
func protectInputs(inputs []string, output string) error {
	input := wholefile.Overwrites(output, inputs)
	if input == "" {
		return nil
	}
	return failure(nil, func(sink *diag.Sink) {
		sink.Errorf(diag.CannotWriteOutputFile, nowhere, "the output '%s' would overwrite the input '%s'", output, input)
	})
}

func install(exe *toolchain.Executable, output string) error {
	if err := exe.CopyTo(output); err != nil {
		return failure(err, func(sink *diag.Sink) {
			sink.Errorf(diag.CannotWriteOutputFile, nowhere, "cannot write '%s': %v", output, errors.Unwrap(err))
		})
	}
	return nil
}

func (p *Program) executable(ctx context.Context, options BuildOptions) (*toolchain.Executable, error) {
	return p.native(ctx, Executable, options)
}

// native has the C compiler make one of its formats.
func (p *Program) native(ctx context.Context, format Format, options BuildOptions) (*toolchain.Executable, error) {
	if err := p.requireMain(); err != nil && format == Executable {
		return nil, err
	}
	cc, err := toolchain.Find(options.CC)
	if err != nil {
		return nil, failure(err, func(sink *diag.Sink) {
			sink.Errorf(diag.FailedToLoadDownstreamCompiler, nowhere, "%v", err).
				Helpf("set CC to gcc or clang; 'slango run --interpret' needs neither")
		})
	}
	unit := p.unit()
	how := toolchain.Options{Product: format.product(), Optimize: p.optimize.level(), Sanitize: options.Sanitize, Libraries: unit.Libraries}
	cache := toolchain.OpenCache(options.CacheDir)
	exe, err := cache.Build(ctx, cc, unit.Text, how)
	if err != nil {
		return nil, failure(err, func(sink *diag.Sink) { reportBuildError(sink, err) })
	}
	if p.cached != nil && exe.Cached() {
		p.cached(cache, exe.Name())
	}
	return exe, nil
}

func (f Format) product() toolchain.Product {
	switch f {
	case KernelLibrary, HostLibrary:
		return toolchain.SharedLibrary
	case KernelObject, HostObject:
		return toolchain.Object
	}
	return toolchain.Program
}

// reportBuildError makes a note of each line that the C compiler printed.
func reportBuildError(sink *diag.Sink, err error) {
	const maxNotes = 30
	lines := strings.Split(err.Error(), "\n")
	d := sink.Errorf(diag.CCompilerFailed, nowhere, "%s", lines[0])
	log := lines[1:]
	for _, line := range log[:min(len(log), maxNotes)] {
		d.Notef(nowhere, "%s", line)
	}
	if len(log) > maxNotes {
		d.Notef(nowhere, "and %d more lines", len(log)-maxNotes)
	}
}

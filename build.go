package slango

import (
	"context"
	"os"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/toolchain"
	"github.com/slango-lang/slango/internal/wholefile"
)

// ErrNoCompiler is behind the [*Error] of a build on a system that has no C compiler.
var ErrNoCompiler = toolchain.ErrNoCompiler

// Product is what [Program.Build] writes. The zero value is an executable.
type Product = toolchain.Product

// The libraries. They show only what the program exports, and a main in one is an ordinary function.
const (
	SharedLibrary = toolchain.SharedLibrary
	StaticLibrary = toolchain.StaticLibrary
)

// BuildOptions say how to make native code. Their paths are the operating system's.
type BuildOptions struct {
	// Files are C sources, objects, and static or shared libraries, to link with the program.
	Files []string
	// Libraries are names as in the C compiler's -l.
	Libraries []string
	// LibraryPaths are the directories to look in first for libraries, when linking and when running.
	LibraryPaths []string
	// Packages are libraries by pkg-config's names for them.
	Packages []string
	// Header is where Build writes [Program.Header], if it is not empty.
	Header string

	// Sanitize stops the program at its first memory error or undefined behaviour, and reports leaks.
	Sanitize bool
	// CC is the C compiler's command, with any flags. The default is $CC, or else cc.
	CC string
	// CacheDir holds built programs. The default is $SLANGO_CACHE, or else slango in the user's cache directory.
	CacheDir string
}

// Build writes the [Options].Product to the operating system's path output. If it fails, that file is as it was.
func (p *Program) Build(ctx context.Context, output string) error {
	b, err := newBuilder(ctx, p.options.Build, output)
	if err != nil {
		return err
	}
	built, err := p.build(ctx, b)
	if err != nil {
		return err
	}
	defer built.Release()
	return b.install(built)
}

// artifact is a file that the C compiler has made of a program.
type artifact struct {
	*toolchain.Executable
	product Product
	sources []string // as the inputs of Program
	header  string
}

func (p *Program) build(ctx context.Context, b *builder) (*artifact, error) {
	if err := p.requireMain(); err != nil && p.options.Product == toolchain.Program {
		return nil, err
	}
	source, how := p.recipe(b)
	exe, err := b.cache.Build(ctx, b.cc, source, how)
	if err != nil {
		p.options.observe(b.cc.Sought(source, how)...)
		return nil, p.buildFailure(err)
	}
	p.options.observe(exe.Inputs()...)
	built := &artifact{Executable: exe, product: p.options.Product, sources: p.inputs}
	if b.Header != "" {
		built.header = string(p.Header())
	}
	return built, nil
}

// install writes the output and its header, both or neither.
func (b *builder) install(built *artifact) error {
	code, err := built.read()
	if err != nil {
		return err
	}
	files := []wholefile.File{{Path: b.output, Data: code, Mode: wholefile.ProgramMode}}
	if built.product == StaticLibrary {
		files[0].Mode = wholefile.DataMode
	}
	if b.Header != "" {
		files = append(files, wholefile.File{Path: b.Header, Data: []byte(built.header), Mode: wholefile.DataMode})
	}
	var sink diag.Sink
	if err := wholefile.WriteOutputs(files, slices.Concat(built.sources, built.Inputs()), &sink); sink.Errors() > 0 {
		return &Error{Report: newReport(&sink, &source.Set{}), cause: err}
	}
	return nil
}

func (a *artifact) read() ([]byte, error) {
	code, err := os.ReadFile(a.Path)
	if err != nil {
		return nil, failure(err, func(sink *diag.Sink) { toolchain.Report(sink, err) })
	}
	return code, nil
}

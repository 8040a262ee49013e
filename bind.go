package slango

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/bindgen"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/toolchain"
)

// BindOptions say how to read C headers, and what to bind of them.
type BindOptions struct {
	// SearchPaths are the directories to look in for headers, before the system's.
	SearchPaths []string
	// Defines gives C's macros their values. An empty one is 1, as in the C compiler's -DNAME; a space is nothing.
	Defines map[string]string
	// Packages are libraries by pkg-config's names for them.
	Packages []string
	// CC is the C compiler's command, with any flags. The default is $CC, or else cc.
	CC string
	// Only and Except are patterns of names, as for [path.Match]. What a bound declaration needs is bound in spite of them.
	// Without Only, all is bound that does not come from a standard header that another includes.
	Only, Except []string
}

// Bindings are a Slang module that declares what some C headers do.
type Bindings struct {
	Source []byte
	// Omitted is what Source lacks, in the order of the headers. Source ends with the same list.
	Omitted []Omission
	// Inputs are the paths of all the headers that were read.
	Inputs []string
}

// Omission is a C declaration or macro that is not bound, or not in full.
type Omission struct {
	Name     string
	Position Position // with no column
	Reason   string
	Partial  bool // it is declared, and Reason says what it lacks
}

// Bind translates C headers, each a path or a name that the C compiler finds, for the machine that it compiles for.
func Bind(ctx context.Context, headers []string, options BindOptions) (*Bindings, error) {
	b, err := newBuilder(ctx, BuildOptions{CC: options.CC, Packages: options.Packages}, "")
	if err != nil {
		return nil, err
	}
	result, err := b.bind(ctx, headers, options)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, failure(err, func(sink *diag.Sink) { reportHeaders(sink, err) })
	}
	bindings := &Bindings{Source: result.Text, Inputs: result.Headers}
	for _, o := range result.Omitted {
		bindings.Omitted = append(bindings.Omitted, Omission{o.Name, Position{Path: o.Header, Line: o.Line}, o.Reason, o.Partial})
	}
	return bindings, nil
}

// reportHeaders leaves the C compiler to speak for itself only if the fault is inside a header.
func reportHeaders(sink *diag.Sink, err error) {
	failed, ok := errors.AsType[*toolchain.CompileError](err)
	if !ok || !strings.HasPrefix(failed.Output, "<stdin>") {
		toolchain.Report(sink, err)
		return
	}
	sink.Errorf(diag.CannotOpenFile, nowhere, "cannot read the C header: %v", firstComplaint(err)).
		Helpf("'--pkg NAME' and '-I DIR' say where headers are")
}

func (b *builder) bind(ctx context.Context, headers []string, options BindOptions) (*bindgen.Result, error) {
	return bindgen.Generate(ctx, bindgen.Request{
		Headers: headers, Compiler: b.cc, Flags: b.headerFlags(options),
		Only: options.Only, Except: options.Except, Check: errorsByLine,
	})
}

func (b *builder) headerFlags(o BindOptions) []string {
	return slices.Concat(prefixed("-I", o.SearchPaths), defineFlags(o.Defines), b.packages.Compile)
}

// errorsByLine checks a module that imports nothing.
func errorsByLine(module []byte) map[int]string {
	const path = "bindings.slang"
	c := newCompilation(Options{Optimize: O0})
	c.purpose, c.reader.overlay = checkingModule, map[string][]byte{path: module}
	c.compile(path)
	messages := map[int]string{}
	for _, d := range slices.Backward(newReport(&c.sink, &c.files).Diagnostics) {
		if d.Severity == SeverityError && d.Position.Path == path {
			messages[d.Position.Line] = d.Message
		}
	}
	return messages
}

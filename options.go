package slango

import (
	"cmp"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/pipeline"
	"github.com/slango-lang/slango/internal/preprocess"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/spmd"
	"github.com/slango-lang/slango/internal/syntax"
)

// all stands for every warning in WarningsAsErrors, and for every pass in DumpAfter.
const all = "all"

// Optimization is how hard to optimize. It never changes which cleanups run, or their order.
type Optimization uint8

// The levels. O0 runs no optimizer. The others run all of slango's passes, and differ in the
// level that the C compiler is given. The zero value is the same as O2.
const (
	O0 Optimization = iota + 1
	O1
	O2
	O3
)

// level returns the number after -O.
func (o Optimization) level() int { return int(min(cmp.Or(o, O2), O3) - O0) }

// Options say how to compile. The zero value reads from the disk, with the language's defaults.
type Options struct {
	// FS holds the source files. If it is nil, paths are those of the operating system.
	FS fs.FS
	// SearchPaths are the directories to look in for what is not beside the file that imports or includes it.
	SearchPaths []string
	// Defines gives macros their values.
	Defines map[string]string
	// Language is the version for files that name none: "2018" (the default), "2025", "2026" or "latest".
	Language string

	// WarningsAsErrors and DisabledWarnings list warnings by number or by slangc's name for them.
	// The first also takes "all". A warning in both is disabled.
	WarningsAsErrors, DisabledWarnings []string
	// Pedantic turns on the warning that correct code may draw too: a vertex shader has no SV_Position.
	Pedantic bool

	// Optimize applies to native code and to the interpreter alike.
	Optimize Optimization
	// Debug lets a debugger show native code as Slang. It shows variables by their names only at [O0].
	Debug bool
	// Lanes is how many threads of a kernel, or of a parallel loop, run together in vector lanes: 4, 8, 16 or 32,
	// or 1 for scalar code. Zero leaves the choice to the compiler, which makes scalar code at [O0]. Waves keep their size.
	Lanes int
	// Arch names the instructions that native code may use: "baseline", "sse4", "avx2", "avx512", "neon", or "native" for
	// this machine's. If it is empty, the code runs on any machine of its architecture, and its kernels use the best level there.
	Arch string
	// ReportLanes warns of each part of such code that is not vectorized, and says why.
	ReportLanes bool
	// Product says whether the program is to be built as a library.
	Product Product
	// Build says how to run the C compiler, which makes native code and reads the C headers that are imported.
	Build BuildOptions
	// Stats makes the program count as it runs, and print [Stats] as the last line of its standard error.
	Stats bool

	// Session, if set, lets compiles share the checking of the modules that they import.
	Session *Session

	// Observe, if set, is told each path that the outcome depends on: the files that are read, by the C compiler
	// too, and those that are looked for in vain. It is told of a compile that fails or is skipped as well.
	Observe func(path string)

	// DumpIR, if set, receives the IR as text after the pass that DumpAfter names:
	// one of [Passes], "all", or "" for the last.
	DumpIR    io.Writer
	DumpAfter string
	// VerifyIR checks the compiler's own work after each pass, and panics if it is wrong.
	VerifyIR bool
}

func (o Options) isLibrary() bool { return o.Product == SharedLibrary || o.Product == StaticLibrary }

// definesZeroIndexBounds reports the macro that makes slangc's CPU code take an index out of range for zero.
func (o Options) definesZeroIndexBounds() bool {
	_, defined := o.Defines["SLANG_ENABLE_BOUND_ZERO_INDEX"]
	return defined
}

func (o Options) cpu() pipeline.CPU {
	lanes := spmd.Options{Width: o.Lanes, Report: o.ReportLanes, Levels: o.levels()}
	if o.Lanes == 0 && o.Optimize == O0 {
		lanes.Width = 1
	}
	return pipeline.CPU{Optimize: o.Optimize != O0, Lanes: lanes}
}

// levels returns those that native code chooses among, the best first.
func (o Options) levels() []isa.Level {
	if level, ok := isa.Parse(strings.ToLower(o.Arch)); ok {
		return []isa.Level{level}
	}
	return isa.Portable()
}

func (o Options) observe(paths ...string) {
	for _, path := range paths {
		if o.Observe != nil {
			o.Observe(path)
		}
	}
}

// Validate returns the [*Error] that compiling any file with these options would give, if there is one.
func (o Options) Validate() error {
	c := newCompilation(o)
	if c.loader(); c.sink.Errors() > 0 {
		return &Error{Report: newReport(&c.sink, &c.files)}
	}
	return nil
}

// apply sets the sink's policy and returns a loader, which has yet to be given its files. It reports bad options.
func (o Options) apply(files *source.Set, sink *diag.Sink) *preprocess.Loader {
	loader := &preprocess.Loader{Cache: o.Session.cache(), Files: files, Sink: sink, Version: o.version(sink)}
	for _, dir := range o.SearchPaths {
		loader.SearchPaths = append(loader.SearchPaths, o.slashed(dir))
	}
	for _, name := range slices.Sorted(maps.Keys(o.Defines)) {
		loader.Defines = append(loader.Defines, preprocess.Define{Name: name, Value: o.Defines[name]})
	}
	for _, name := range o.WarningsAsErrors {
		if name == all {
			sink.WarningsAsErrors = true
		} else {
			setPolicy(sink, name, diag.Promote)
		}
	}
	if !slices.Contains([]int{0, 1, 4, 8, 16, 32}, o.Lanes) {
		sink.Errorf(diag.UnknownCommandLineValue, nowhere, "code cannot run in %d lanes", o.Lanes).Helpf("the counts are 1, 4, 8, 16 and 32")
	}
	if _, ok := isa.Parse(strings.ToLower(o.Arch)); !ok && o.Arch != "" {
		sink.Errorf(diag.UnknownCommandLineValue, nowhere, "unknown level of instructions '%s'", o.Arch).Helpf("the levels are %s", isa.Choices)
	}
	if !o.Pedantic {
		sink.Warnings = sink.Warnings.With(diag.VertexShaderMissingPosition, diag.Disable)
	}
	for _, name := range o.DisabledWarnings {
		setPolicy(sink, name, diag.Disable)
	}
	return loader
}

func (o Options) version(sink *diag.Sink) syntax.Version {
	if o.Language == "" {
		return syntax.VersionLegacy
	}
	version, ok := syntax.ParseVersion(o.Language)
	if !ok {
		sink.Errorf(diag.UnknownLanguageVersion, nowhere, "unknown language version '%s'", o.Language).
			Helpf("the versions are 2018, 2025, 2026 and latest")
	}
	return version
}

func setPolicy(sink *diag.Sink, warning string, action diag.Action) {
	code, ok := diag.ParseCode(warning)
	if !ok {
		sink.Errorf(diag.UnknownCommandLineValue, nowhere, "unknown warning '%s'", warning).
			Helpf("name a warning by its number, such as 30081 for 'warning[E30081]'")
		return
	}
	sink.Warnings = sink.Warnings.With(code, action)
}

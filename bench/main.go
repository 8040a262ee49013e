// Command bench measures slango beside slangc, C and C++, and prints the figures of one run:
//
//	go run ./bench [-slangc PATH] [-cxx PATH] [-ispc PATH] [-samples DIR] [-only REGEXP] [SECTION...]
//
// The sections are shaders, derivatives, check, run, c, c++, lavapipe, kernels, gradients and growth; the default is all of them.
// It needs a C compiler. Without slangc, ISPC or a C++ compiler it leaves out that comparison.
package main

import (
	"context"
	"embed"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"text/tabwriter"
)

//go:embed programs
var programs embed.FS

// A bench is one run, with a scratch directory that holds the programs and all that is built from them.
type bench struct {
	dir     string
	slango  string
	slangc  string // empty if there is none
	cxx     string // likewise
	ispc    string // likewise
	samples string // a folder of shaders, or empty for those in programs
	// only selects kernels and shapes of growth by name.
	only  *regexp.Regexp
	table *tabwriter.Writer
}

func main() {
	installed, _ := exec.LookPath("slangc")
	slangc := flag.String("slangc", installed, "the `path` of slangc")
	installed, _ = exec.LookPath("c++")
	cxx := flag.String("cxx", installed, "the `path` of the C++ compiler")
	installed, _ = exec.LookPath("ispc")
	ispc := flag.String("ispc", installed, "the `path` of ISPC")
	only := regexp.MustCompile("")
	flag.TextVar(only, "only", only, "a `regexp` for the kernels, or the shapes of growth, to time")
	samples := flag.String("samples", "", "a `folder` of shaders to use instead of the built-in ones")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := (&bench{slangc: *slangc, cxx: *cxx, ispc: *ispc, only: only, samples: *samples}).run(ctx, flag.Args(), os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

type section struct {
	name    string
	measure func(*bench, context.Context) error
}

// Those that compile in this process come last: a child's peak memory starts from its parent's.
var sections = [...]section{
	{"shaders", (*bench).shaders},
	{"derivatives", (*bench).derivatives},
	{"check", (*bench).check},
	{"run", (*bench).cachedRun},
	{"c", (*bench).againstC},
	{"c++", (*bench).againstCPlusPlus},
	{"bindgen", (*bench).bindings},
	{"lavapipe", (*bench).lavapipe},
	{"kernels", (*bench).againstISPC},
	{"gradients", (*bench).gradients},
	{"growth", (*bench).growth},
}

// run measures the named sections, or all if there are no names.
func (b *bench) run(ctx context.Context, names []string, out io.Writer) error {
	for _, name := range names {
		if !slices.ContainsFunc(sections[:], func(s section) bool { return s.name == name }) {
			return fmt.Errorf("there is no section %q", name)
		}
	}
	dir, err := os.MkdirTemp("", "slango-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b.dir, b.table = dir, tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	if err := b.prepare(ctx); err != nil {
		return err
	}

	fmt.Fprintf(out, "%s/%s, %d cores. Times are medians of runs taken in turn.\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, s := range sections {
		if len(names) > 0 && !slices.Contains(names, s.name) {
			continue
		}
		fmt.Fprintln(out)
		if err := s.measure(b, ctx); err != nil {
			return err
		}
		if err := b.table.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// prepare unpacks the programs and builds slango, which gets a build cache of its own.
func (b *bench) prepare(ctx context.Context) error {
	if err := b.unpack(); err != nil {
		return err
	}
	if err := os.Setenv("SLANGO_CACHE", filepath.Join(b.dir, "cache")); err != nil {
		return err
	}
	b.slango = b.executable("slango")
	_, err := command{"go", "build", "-o", b.slango, "github.com/slango-lang/slango/cmd/slango"}.run(ctx)
	return err
}

func (b *bench) unpack() error { return os.CopyFS(b.dir, programs) }

func (b *bench) source(name string) string { return filepath.Join(b.dir, "programs", name) }

// executable returns a path to build to. Windows needs the suffix, and no other system minds it.
func (b *bench) executable(name string) string { return filepath.Join(b.dir, name+".exe") }

// row adds a line of tab-separated cells to the current section.
func (b *bench) row(format string, args ...any) { fmt.Fprintf(b.table, format+"\n", args...) }

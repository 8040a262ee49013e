// Command bench measures slango beside slangc, glslang, ISPC, C and C++, and prints the figures of one run:
//
//	go run ./bench [-real DIR] [-only REGEXP] [SECTION...]
//
// The default is all sections, and -h lists them. It needs a C compiler, and leaves out any other peer that it does not find.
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
	dir, slango string
	// A peer's path is empty if there is none.
	slangc, glslang, ispc, cxx string
	// real holds the code bases. If it is empty, the shaders in programs stand in.
	real string
	// only selects kernels and shapes of growth by name.
	only  *regexp.Regexp
	table *tabwriter.Writer
}

func main() {
	b := &bench{only: regexp.MustCompile("")}
	peer := func(path *string, name, program string) {
		installed, _ := exec.LookPath(program)
		flag.StringVar(path, name, installed, "the `path` of "+program)
	}
	peer(&b.slangc, "slangc", "slangc")
	peer(&b.glslang, "glslang", "glslangValidator")
	peer(&b.ispc, "ispc", "ispc")
	peer(&b.cxx, "cxx", "c++")
	flag.TextVar(b.only, "only", b.only, "a `regexp` for the kernels, or the shapes of growth, to time")
	flag.StringVar(&b.real, "real", "", "a `folder` with checkouts of Vulkan, MDL-SDK and falcor-compile-perf-test")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, "usage: bench [FLAG...] [SECTION...]\nsections:")
		for _, s := range sections {
			fmt.Fprint(os.Stderr, " ", s.name)
		}
		fmt.Fprintln(os.Stderr)
		flag.PrintDefaults()
	}
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx, flag.Args(), os.Stdout)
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

// Those that report memory come first, since a child's peak starts from its parent's.
var sections = [...]section{
	{"check", (*bench).check},
	{"shaders", (*bench).shaders},
	{"growth", (*bench).growth},
	{"derivatives", (*bench).derivatives},
	{"c", (*bench).againstC},
	{"c++", (*bench).againstCPlusPlus},
	{"commands", (*bench).commands},
	{"bindgen", (*bench).bindings},
	{"lavapipe", (*bench).lavapipe},
	{"kernels", (*bench).againstISPC},
	{"gradients", (*bench).gradients},
	{"cores", (*bench).cores},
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

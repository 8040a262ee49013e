// Command bench measures slango beside slangc and C, and prints the figures of one run:
//
//	go run ./bench [-slangc PATH]
//
// It needs a C compiler. Without slangc it leaves out that comparison.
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
	"runtime"
	"text/tabwriter"
)

//go:embed programs
var programs embed.FS

// A bench is one run, with a scratch directory that holds the programs and all that is built from them.
type bench struct {
	dir    string
	slango string
	slangc string // empty if there is none
	table  *tabwriter.Writer
}

func main() {
	installed, _ := exec.LookPath("slangc")
	slangc := flag.String("slangc", installed, "the `path` of slangc")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *slangc, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, slangc string, out io.Writer) error {
	dir, err := os.MkdirTemp("", "slango-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b := &bench{dir: dir, slangc: slangc, table: tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)}
	if err := b.prepare(ctx); err != nil {
		return err
	}

	fmt.Fprintf(out, "%s/%s, %d cores. Times are medians of runs taken in turn.\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	// Check comes first, while this process is small: a child's peak memory starts from its parent's.
	for _, section := range []func(context.Context) error{b.check, b.cachedRun, b.againstC, b.growth} {
		fmt.Fprintln(out)
		if err := section(ctx); err != nil {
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

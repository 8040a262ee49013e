package slango

import (
	"context"
	"errors"
	"os"
	"runtime"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/toolchain"
	"github.com/slango-lang/slango/internal/typed"
)

// builder is BuildOptions with what they name looked up.
type builder struct {
	BuildOptions
	output   string // empty if nothing is to be installed
	cc       *toolchain.Compiler
	cache    toolchain.Cache
	packages toolchain.Packages
}

func newBuilder(ctx context.Context, options BuildOptions, output string) (b *builder, err error) {
	b = &builder{BuildOptions: options, output: output, cache: toolchain.OpenCache(options.CacheDir)}
	if b.cc, err = toolchain.Find(options.CC); err != nil {
		return nil, failure(err, func(sink *diag.Sink) {
			sink.Errorf(diag.FailedToLoadDownstreamCompiler, nowhere, "%v", err).
				Helpf("set CC to gcc or clang; 'slango run --interpret' needs neither")
		})
	}
	for _, path := range options.Files {
		if err := checkLinkable(path); err != nil {
			return nil, err
		}
	}
	if b.packages, err = toolchain.FindPackages(ctx, options.Packages); err != nil {
		return nil, failure(err, func(sink *diag.Sink) { toolchain.Report(sink, err) })
	}
	return b, nil
}

func checkLinkable(path string) error {
	_, err := os.Stat(path)
	if err == nil && toolchain.IsInput(path) {
		return nil
	}
	return failure(err, func(sink *diag.Sink) {
		if err != nil {
			sink.Errorf(diag.CannotOpenFile, nowhere, "cannot open '%s': %v", path, errors.Unwrap(err))
		} else {
			sink.Errorf(diag.Unsupported, nowhere, "'%s' is not a C file, an object or a library", path)
		}
	})
}

// unnamedBitsAlign asks the C compiler, which may be for another machine. Without one, the answer is this machine's.
func (o BuildOptions) unnamedBitsAlign() bool {
	if cc, err := toolchain.Find(o.CC); err == nil {
		if macros, err := cc.Preprocess(context.Background(), nil, []string{"-dM"}); err == nil {
			return typed.UnnamedBitsAlign(func(macro string) bool { return strings.Contains(macros, "#define "+macro+" ") })
		}
	}
	return runtime.GOARCH == "arm64" && runtime.GOOS != "darwin"
}

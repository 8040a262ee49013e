package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/kballard/go-shellquote"
)

// Packages holds the C compiler's options for some libraries.
type Packages struct{ Compile, Link []string }

// PackageError says that pkg-config has no answer for a package.
type PackageError struct {
	Name   string
	Output string // what pkg-config printed
}

func (e *PackageError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("pkg-config cannot find the package '%s'\n%s", e.Name, e.Output))
}

// FindPackages asks $PKG_CONFIG, or else pkg-config. A name may have a version, as in "zlib >= 1.2".
func FindPackages(ctx context.Context, names []string) (Packages, error) {
	if len(names) == 0 {
		return Packages{}, nil
	}
	var found Packages
	var linkErr error
	linked := make(chan struct{})
	go func() {
		defer close(linked)
		found.Link, linkErr = askPkgConfig(ctx, "--libs", names)
	}()
	compile, err := askPkgConfig(ctx, "--cflags", names)
	<-linked
	found.Compile = compile
	return found, cmp.Or(err, linkErr)
}

func askPkgConfig(ctx context.Context, question string, names []string) ([]string, error) {
	program := cmp.Or(os.Getenv("PKG_CONFIG"), "pkg-config")
	answer, err := exec.CommandContext(ctx, program, append([]string{question, "--"}, names...)...).Output()
	refusal, refused := errors.AsType[*exec.ExitError](err)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err == nil:
		return shellquote.Split(string(answer))
	case !refused:
		return nil, fmt.Errorf("cannot run '%s' to find the package '%s': %w", program, names[0], cmp.Or(errors.Unwrap(err), err))
	}
	for _, name := range names[:len(names)-1] {
		if _, err := askPkgConfig(ctx, question, []string{name}); err != nil {
			return nil, err
		}
	}
	return nil, &PackageError{Name: names[len(names)-1], Output: strings.TrimSpace(string(refusal.Stderr))}
}

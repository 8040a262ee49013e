package slango

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/toolchain"
)

// headerFiles adds a file for each C header that may be imported, which holds its bindings. Its name is as in #include, with
// the quotes or the angle brackets. So whatever watches or remembers the sources of a compile treats bindings as any other.
type headerFiles struct {
	fs.FS
	options Options
	builder *builder
	bound   map[string]toolchain.Derived
}

func (h *headerFiles) Stat(name string) (fs.FileInfo, error) {
	if syntax.IsHeaderName(name) {
		return headerInfo(name), nil
	}
	return fs.Stat(h.FS, name)
}

func (h *headerFiles) ReadFile(name string) ([]byte, error) {
	if !syntax.IsHeaderName(name) {
		return fs.ReadFile(h.FS, name)
	}
	if h.options.FS != nil {
		return nil, errors.New("the C compiler cannot read the file system that holds the sources")
	}
	bound, err := h.bind(context.Background(), name)
	if err != nil {
		h.options.observe(bound.Rivals...)
		return nil, firstComplaint(err)
	}
	h.options.observe(slices.Concat(bound.Headers, bound.Rivals)...)
	h.bound[name] = bound
	return bound.Data, nil
}

// bind gives the Rivals even if it fails.
func (h *headerFiles) bind(ctx context.Context, name string) (_ toolchain.Derived, err error) {
	o := &h.options
	if h.builder == nil {
		if h.builder, err = newBuilder(ctx, BuildOptions{Packages: o.Build.Packages, CC: o.Build.CC, CacheDir: o.Build.CacheDir}, ""); err != nil {
			return toolchain.Derived{}, err
		}
	}
	options, cache, key := BindOptions{SearchPaths: absolute(o.SearchPaths), Defines: o.Defines}, h.builder.cache, sha256.New()
	if !describeSelf(key) {
		cache = toolchain.Cache{}
	}
	h.builder.cc.Describe(key)
	flags := h.builder.headerFlags(options)
	_, _ = fmt.Fprintf(key, "bindings %q %q %q", toolchain.Absolute("."), name, flags) // a hash takes all that it is given
	return cache.Derive(key.Sum(nil), h.builder.cc, flags, func() (toolchain.Derived, error) {
		d := toolchain.Derived{Rivals: h.builder.cc.Sought([]byte("#include "+name), toolchain.Options{Compile: flags})}
		result, err := h.builder.bind(ctx, []string{name}, options)
		if err == nil {
			d.Data, d.Headers = result.Text, result.Headers
		}
		return d, err
	})
}

// firstComplaint returns the one line of a failure that says most.
func firstComplaint(err error) error {
	if failed, ok := errors.AsType[*Error](err); ok {
		return errors.New(failed.Diagnostics[0].Message)
	}
	for line := range strings.Lines(err.Error()) {
		if place, complaint, ok := strings.Cut(strings.TrimSpace(line), "error: "); ok && strings.HasPrefix(place, "<stdin>") {
			return errors.New(complaint)
		} else if ok {
			return errors.New(strings.TrimSuffix(place, "fatal ") + complaint)
		}
	}
	return err
}

// pathsOf returns the files that reading a name has read.
func (h *headerFiles) pathsOf(name string) []string {
	if syntax.IsHeaderName(name) {
		return h.bound[name].Headers
	}
	return []string{name}
}

// headerInfo describes the bindings of a header, without making them.
type headerInfo string

func (i headerInfo) Name() string     { return string(i) }
func (headerInfo) Size() int64        { return 0 }
func (headerInfo) Mode() fs.FileMode  { return 0o444 }
func (headerInfo) ModTime() time.Time { return time.Time{} }
func (headerInfo) IsDir() bool        { return false }
func (headerInfo) Sys() any           { return nil }

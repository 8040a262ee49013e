package slango

import (
	"bytes"
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/toolchain"
)

// sources returns the files that a compile sees. If b is nil, one is made once a C header is imported.
func (o Options) sources(b *builder) *headerFiles {
	var sources fs.FS = capped{disk{}}
	if o.FS != nil {
		sources = capped{o.FS}
	}
	if o.Observe != nil {
		sources = observed{sources, o.Observe}
	}
	return &headerFiles{FS: sources, options: o, builder: b, bound: map[string]toolchain.Derived{}}
}

// observed is a file system that tells of each path before it looks there.
type observed struct {
	fs.FS
	observe func(path string)
}

func (o observed) ReadFile(name string) ([]byte, error) {
	o.observe(name)
	return fs.ReadFile(o.FS, name)
}

func (o observed) Stat(name string) (fs.FileInfo, error) {
	o.observe(name)
	return fs.Stat(o.FS, name)
}

// slashed returns a path in the form that the loader works with.
func (o Options) slashed(path string) string {
	if o.FS == nil {
		return filepath.ToSlash(path)
	}
	return path
}

// disk is the operating system's files. Unlike os.DirFS it takes any path, absolute or leading upwards.
type disk struct{}

func (disk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// capped is a file system that stops reading at a size that the loader refuses, since a file may be huge or have no end.
type capped struct{ fs.FS }

func (b capped) Stat(name string) (fs.FileInfo, error) { return fs.Stat(b.FS, name) }

func (b capped) ReadFile(name string) ([]byte, error) {
	file, err := b.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(max(0, min(info.Size(), source.MaxSize))) + bytes.MinRead)
	}
	_, err = data.ReadFrom(io.LimitReader(file, source.MaxSize))
	return data.Bytes(), err
}

// reader is the sources as one compilation sees them.
type reader struct {
	fs.FS
	headers *headerFiles // which FS is, or wraps
	overlay map[string][]byte
	paths   []string // of the files that were read
	failure error    // the first, of which a diagnostic has only the text
}

func (r *reader) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.FS, name) }

func (r *reader) ReadFile(name string) ([]byte, error) {
	if data, ok := r.overlay[name]; ok {
		return data, nil
	}
	data, err := fs.ReadFile(r.FS, name)
	if err == nil {
		r.paths = append(r.paths, r.headers.pathsOf(name)...)
		return data, nil
	}
	if info, statErr := r.Stat(name); statErr == nil && info.IsDir() { // each FS has its own way to say so
		err = &fs.PathError{Op: "read", Path: name, Err: syscall.EISDIR}
	}
	r.failure = cmp.Or(r.failure, err)
	return nil, err
}

func (r *reader) distinctPaths() []string {
	seen := make(map[string]bool, len(r.paths))
	return slices.DeleteFunc(slices.Clone(r.paths), func(path string) bool {
		repeated := seen[path]
		seen[path] = true
		return repeated
	})
}

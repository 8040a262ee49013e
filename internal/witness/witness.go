// Package witness notes what a compile learns from its files, so that a later one can tell whether it would learn the same.
package witness

import (
	"crypto/sha256"
	"io/fs"
	"os"
	"slices"
)

// Fact is one thing that a compile learned about its sources. With only a Path, it says that no regular file is there.
type Fact struct {
	Path string
	// For a look-up, File is the first path that led to the same regular file. The loader tells files apart by that.
	File string
	// For a read, Sum is the hash of the very bytes that were compiled.
	Sum string
}

// FS is a file system that notes what it is asked, and what it answers.
type FS struct {
	fs.FS
	Facts      []Fact // in order, without repeats
	ReadStream bool   // something was read that cannot be read again, such as a pipe

	noted map[Fact]bool
	files map[[2]int64][]foundFile // by size and time, which all paths to a file agree on
}

type foundFile struct {
	path string
	info fs.FileInfo
}

// New returns an FS that has been asked nothing yet.
func New(sources fs.FS) *FS {
	return &FS{FS: sources, noted: map[Fact]bool{}, files: map[[2]int64][]foundFile{}}
}

// Stat implements fs.StatFS.
func (w *FS) Stat(path string) (fs.FileInfo, error) {
	info, err := fs.Stat(w.FS, path)
	f := Fact{Path: path}
	if err == nil && info.Mode().IsRegular() {
		f.File = w.firstPath(path, info)
	}
	w.note(f)
	return info, err
}

// ReadFile looks the path up first, so that Confirms stops short of a file that has become a pipe.
func (w *FS) ReadFile(path string) ([]byte, error) {
	if info, err := w.Stat(path); err != nil || !info.Mode().IsRegular() {
		w.ReadStream = true
	}
	data, err := fs.ReadFile(w.FS, path)
	if err == nil {
		sum := sha256.Sum256(data)
		w.note(Fact{Path: path, Sum: string(sum[:])})
	}
	return data, err
}

func (w *FS) firstPath(path string, info fs.FileInfo) string {
	if !os.SameFile(info, info) { // not on a disk, so it has no other path
		return path
	}
	key := [2]int64{info.Size(), info.ModTime().UnixNano()}
	for _, other := range w.files[key] {
		if os.SameFile(info, other.info) {
			return other.path
		}
	}
	w.files[key] = append(w.files[key], foundFile{path, info})
	return path
}

func (w *FS) note(f Fact) {
	if !w.noted[f] {
		w.noted[f] = true
		w.Facts = append(w.Facts, f)
	}
}

// Confirms asks the same questions again, and reports whether they have the same answers.
func (w *FS) Confirms(facts []Fact) bool {
	for _, f := range facts {
		if f.Sum == "" {
			_, _ = w.Stat(f.Path) // the answer is noted
		} else {
			_, _ = w.ReadFile(f.Path)
		}
		if !w.noted[f] {
			return false
		}
	}
	return slices.Equal(w.Facts, facts)
}

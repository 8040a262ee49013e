package toolchain

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
)

// Executable is a built program. Release it when it is no longer needed.
type Executable struct {
	Path    string
	scratch string // the temporary directory that holds it, if it is not in the cache
}

// Cached reports that the file outlives this process, so that Release has nothing to do.
func (e *Executable) Cached() bool { return e.scratch == "" }

// Name identifies an executable that is in the cache.
func (e *Executable) Name() string { return filepath.Base(e.Path) }

// Release deletes the file unless it is in the cache.
func (e *Executable) Release() {
	if !e.Cached() {
		_ = os.RemoveAll(e.scratch) // at worst a temporary file stays
	}
}

// CopyTo writes the program to path, which afterwards holds all of it or is as it was.
func (e *Executable) CopyTo(path string) error {
	data, err := os.ReadFile(e.Path)
	if err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0) // a device or a pipe must not be replaced
	}
	return replaceFile(path, data, 0o777)
}

// replaceFile puts a new file at path in one step.
func replaceFile(path string, data []byte, mode fs.FileMode) error {
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf("%s%x", scratchPrefix, rand.Uint64()))
	err := createFile(temporary, data, mode)
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // it may never have been made
		return &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)}
	}
	return nil
}

func createFile(path string, data []byte, mode fs.FileMode) error {
	// A child forked by another goroutine would hold the file open for writing, and until
	// it let go, running the file would fail with "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

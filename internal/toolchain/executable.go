package toolchain

import (
	"os"
	"path/filepath"

	"github.com/slango-lang/slango/internal/wholefile"
)

// Executable is a built file of any Product. Release it when it is no longer needed.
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
	return wholefile.Write(wholefile.File{Path: path, Data: data, Mode: 0o777})
}

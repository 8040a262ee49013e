package toolchain

import (
	"os"
	"slices"

	"github.com/slango-lang/slango/internal/wholefile"
)

// Executable is a built file of any Product. Release it when it is no longer needed.
type Executable struct {
	Path    string
	Key     []byte // for [Cache.Lookup], if it is in the cache
	inputs  []string
	scratch *scratch // what holds it, if it is not in the cache
}

// Cached reports that the file outlives this process, so that Release has nothing to do.
func (e *Executable) Cached() bool { return e.scratch == nil }

// Inputs returns the C files, headers, objects and libraries that it was made from, apart from the system's,
// and the paths at which a new one would change it.
func (e *Executable) Inputs() []string { return slices.DeleteFunc(slices.Clone(e.inputs), isSystems) }

// Release deletes the file unless it is in the cache.
func (e *Executable) Release() {
	if !e.Cached() {
		e.scratch.remove()
	}
}

// CopyTo writes the program to path, which afterwards holds all of it or is as it was.
func (e *Executable) CopyTo(path string) error {
	data, err := os.ReadFile(e.Path)
	if err != nil {
		return err
	}
	return wholefile.Write(wholefile.File{Path: path, Data: data, Mode: wholefile.ProgramMode})
}

package toolchain

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/slango-lang/slango/internal/wholefile"
)

const (
	// scratchFolder, in a cache, holds the directories of the builds that are under way, or were when they were killed.
	scratchFolder = "slango-scratch"
	// abandonedAfter is the age at which such a directory is taken for a killed build's, where no lock can tell.
	abandonedAfter = 24 * time.Hour
)

// errLocked means that a living process holds a lock.
var errLocked = errors.New("locked")

// scratch is a build's private directory.
type scratch struct {
	dir     string
	inCache bool     // so that its files can be renamed into entries
	held    *os.File // the directory, locked until this process lets go or ends
}

// makeScratch makes one in the cache if it can, after clearing away what killed builds have left there.
func (c Cache) makeScratch() (*scratch, error) {
	if folder := filepath.Join(c.Dir, scratchFolder); c.Dir != "" && os.MkdirAll(folder, 0o700) == nil {
		sweep(folder)
		if s := claimScratch(folder); s != nil {
			return s, nil
		}
	}
	dir, err := os.MkdirTemp("", wholefile.TemporaryPrefix)
	if err != nil {
		return nil, fmt.Errorf("cannot make a directory to build in: %w", err)
	}
	return &scratch{dir: dir}, nil
}

// claimScratch tries again whenever another process sweeps the new directory away before it is locked.
func claimScratch(folder string) *scratch {
	for {
		dir, err := os.MkdirTemp(folder, "")
		if err != nil {
			return nil
		}
		held, err := lock(dir)
		s := &scratch{dir: dir, inCache: true, held: held}
		if _, gone := os.Stat(dir); gone == nil && !errors.Is(err, errLocked) {
			return s
		}
		s.remove()
	}
}

func sweep(folder string) {
	entries, _ := os.ReadDir(folder) // the next build tries again
	for _, entry := range entries {
		dir := filepath.Join(folder, entry.Name())
		held, err := lock(dir)
		if info, gone := entry.Info(); err == nil || gone == nil && !errors.Is(err, errLocked) && time.Since(info.ModTime()) > abandonedAfter {
			(&scratch{dir: dir, held: held}).remove()
		}
	}
}

func (s *scratch) path(name string) string { return filepath.Join(s.dir, name) }

func (s *scratch) remove() {
	_ = os.RemoveAll(s.dir) // at worst it stays until a sweep
	_ = s.held.Close()      // which may be nil
}

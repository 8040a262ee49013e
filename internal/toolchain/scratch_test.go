//go:build unix

package toolchain

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOnlyKilledBuildsAreSweptAway(t *testing.T) {
	cache := OpenCache(t.TempDir())
	live, err := cache.makeScratch()
	check(t, err)
	defer live.remove()
	killed, err := cache.makeScratch()
	check(t, err)
	check(t, os.WriteFile(killed.path("half"), nil, 0o600))
	check(t, killed.held.Close())

	next, err := cache.makeScratch()
	check(t, err)
	next.remove()
	if diff := cmp.Diff([]string{filepath.Base(live.dir)}, list(t, filepath.Join(cache.Dir, scratchFolder))); diff != "" {
		t.Error(diff)
	}
}

func TestAbsoluteKeepsItsMeaningPastALink(t *testing.T) {
	dir := t.TempDir()
	check(t, os.MkdirAll(dir+"/real/deep", 0o700))
	check(t, os.Symlink("real/deep", dir+"/link"))
	t.Chdir(dir + "/link")
	for path, want := range map[string]string{"./a.c": "/link/a.c", "../a.c": "/link/../a.c", dir + "/real/../a.c": "/a.c"} {
		if got := Absolute(path); got != dir+want {
			t.Errorf("Absolute(%q) = %q", path, got)
		}
	}
}

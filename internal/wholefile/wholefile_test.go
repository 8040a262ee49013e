package wholefile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOneFailureLeavesEveryFileAsItWas(t *testing.T) {
	for _, bad := range []string{"missing/second", "."} {
		dir := t.TempDir()
		first, second := filepath.Join(dir, "first"), filepath.Join(dir, bad)
		if err := Write(File{first, []byte("old"), 0o666}); err != nil {
			t.Fatal(err)
		}
		err := Write(File{first, []byte("new"), 0o666}, File{second, nil, 0o666})
		if err == nil || !strings.Contains(err.Error(), second+":") {
			t.Errorf("writing %q: %v", bad, err)
		}
		data, _ := os.ReadFile(first)
		if left, _ := os.ReadDir(dir); string(data) != "old" || len(left) != 1 {
			t.Errorf("after failing on %q the first file holds %q, and the folder %v", bad, data, left)
		}
	}
}

func TestALinkIsFollowedToAFileThatIsNotThereYet(t *testing.T) {
	dir := t.TempDir()
	if err := os.Symlink("target", filepath.Join(dir, "link")); err != nil {
		t.Skip(err)
	}
	err := Write(File{filepath.Join(dir, "link"), []byte("new"), DataMode})
	if data, _ := os.ReadFile(filepath.Join(dir, "target")); string(data) != "new" {
		t.Errorf("the target holds %q: %v", data, err)
	}
}

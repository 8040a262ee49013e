// Package golden compares what a test made with a recorded text. `go test -update` records it anew.
package golden

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
)

var update = flag.Bool("update", false, "rewrite the expected results in testdata")

// File expects the file at path to hold got.
func File(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		write(t, path, []byte(got))
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	compare(t, want, got)
}

// Member expects one file of the archive that was read from path to hold got.
func Member(t *testing.T, path string, archive *txtar.Archive, index int, got string) {
	t.Helper()
	if *update {
		archive.Files[index].Data = []byte(got)
		write(t, path, txtar.Format(archive))
	}
	compare(t, archive.Files[index].Data, got)
}

// Passes expects the second file of each archive testdata/PASS[-CASE].txtar to hold what run makes of the first.
func Passes(t *testing.T, run func(t *testing.T, pass, input string) string) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.txtar") // the pattern is well formed
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".txtar")
		t.Run(name, func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			pass, _, _ := strings.Cut(name, "-")
			Member(t, path, archive, 1, run(t, pass, string(archive.Files[0].Data)))
		})
	}
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func compare(t *testing.T, want []byte, got string) {
	t.Helper()
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

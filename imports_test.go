package slango_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// TestImportsPointDown holds the packages to the table in docs/architecture.md: each is in it,
// and imports only those in its own row or a later one.
func TestImportsPointDown(t *testing.T) {
	t.Parallel()
	const module = "github.com/slango-lang/slango"
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "| Path | Job |")
	table, _, _ = strings.Cut(table, "\n\n")
	rows := map[string]int{}
	for i, row := range strings.Split(table, "\n") {
		paths, _, _ := strings.Cut(strings.TrimPrefix(row, "|"), "|")
		for _, path := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(paths, -1) {
			rows[strings.TrimSuffix(module+"/"+path[1], "/.")] = i
		}
	}

	// Programs are left out, since nothing can import them.
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}} {{join .Imports " "}}{{end}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listed)) {
		paths := strings.Fields(line)
		row, isListed := rows[paths[0]]
		if !isListed {
			t.Errorf("the table lacks %s", paths[0])
		}
		for _, imported := range paths[1:] {
			if other, isOurs := rows[imported]; isOurs && other < row {
				t.Errorf("%s imports %s, which is above it", paths[0], imported)
			}
		}
	}
}

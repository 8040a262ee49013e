package lib_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/lib"
)

const docs = "../docs"

// An example is a whole program in a `slang` block, followed by what it prints in a `text` block.
var example = regexp.MustCompile("(?s)```slang\n(.*?)```\n(?:\n```text\n(.*?)```)?")

// referencePages returns the text of each page about std, by file name.
func referencePages(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(docs, "std", "*.md"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no reference pages: %v", err)
	}
	pages := map[string]string{}
	for _, path := range paths {
		pages[filepath.Base(path)] = readText(t, path)
	}
	return pages
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestExamplesPrintWhatThePagesSay(t *testing.T) {
	for name, page := range referencePages(t) {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir()) // some write files
			examples := example.FindAllStringSubmatch(page, -1)
			if len(examples) == 0 {
				t.Error("the page has no example")
			}
			for _, e := range examples {
				if diff := cmp.Diff(e[2], interpret(t, e[1])); diff != "" {
					t.Errorf("%s\nprinted (-want +got):\n%s", e[1], diff)
				}
			}
		})
	}
}

func interpret(t *testing.T, text string) string {
	t.Helper()
	files := fstest.MapFS{"example.slang": {Data: []byte(text)}}
	program, err := slango.Compile("example.slang", slango.Options{FS: files, WarningsAsErrors: []string{"all"}, VerifyIR: true})
	if err != nil {
		t.Fatal(err)
	}
	var output strings.Builder
	if code, err := program.Interpret(t.Context(), slango.Process{Stdout: &output, Stderr: &output}); code != 0 || err != nil {
		t.Errorf("exit code %d, error %v", code, err)
	}
	return output.String()
}

func TestThePagesAreListedAndNameAllThatIsPublic(t *testing.T) {
	index := readText(t, filepath.Join(docs, "library.md"))
	var all strings.Builder
	for name, page := range referencePages(t) {
		if !strings.Contains(index, "(std/"+name+")") {
			t.Errorf("library.md has no link to %s", name)
		}
		all.WriteString(page)
	}
	for _, key := range lib.StdKeys() {
		name := key[strings.IndexByte(key, '.')+1:]
		if key[0] == ':' || strings.HasPrefix(name, "__") || strings.HasPrefix(name, "operator") {
			continue
		}
		isPublic := regexp.MustCompile(`public [^\n({]*\b` + name + `\b`)
		for _, c := range lib.Std(key) {
			if _, text := lib.File(c.File); isPublic.MatchString(text[c.Start:c.End]) && !strings.Contains(all.String(), name) {
				t.Errorf("no page mentions %s", name)
			}
		}
	}
}

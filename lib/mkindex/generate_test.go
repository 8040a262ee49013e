package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestIndexIsCurrent(t *testing.T) {
	want, err := generate(os.DirFS(".."))
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(filepath.Join("..", indexFile))
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, want) {
		t.Errorf("%s is stale: run go generate ./lib", indexFile)
	}
}

func TestScanFilesWholeDeclarationsUnderTheirKeys(t *testing.T) {
	const (
		function = "[ForceInline] T twice<T>(T x) { return x; }"
		operator = "__generic<T> __prefix T operator-(T x);"
		alias    = "typealias Size = int;"
		members  = "extension int { __init(bool b); __init(half h); __subscript(int i) -> bool; }"
		named    = "extension<T> Box<T> : IShape { int area(); }"
		freeForm = "extension<T : IShape> T : IDrawn {}"
		deferred = "[__LoadedWith(IRare)] extension bool : IRare { __init(IRare r); }"
	)
	text := strings.Join([]string{function, operator, alias, members, named, freeForm, deferred}, "\n// A comment.\n")
	index, err := scan(fstest.MapFS{"a.slang": {Data: []byte(text)}}, []string{"a.slang"}, 0)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for key, chunks := range index {
		for _, c := range chunks {
			got[key] += text[c.start:c.end]
		}
	}
	want := map[string]string{
		"twice": function, "operator-": operator, "Size": alias,
		"int.__init": members, "int.__subscript": members, "Box.area": named, ":Box": named, ":*": freeForm, "IRare": deferred,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("index (-want +got):\n%s", diff)
	}
}

func TestScanRejectsWhatItCannotIndex(t *testing.T) {
	for _, text := range []string{"struct {", "extension<T> T[2] : IShape {}"} {
		_, err := scan(fstest.MapFS{"a.slang": {Data: []byte(text)}}, []string{"a.slang"}, 0)
		if err == nil || !strings.Contains(err.Error(), "a.slang") {
			t.Errorf("scan(%q) = %v, want an error that names the file", text, err)
		}
	}
}

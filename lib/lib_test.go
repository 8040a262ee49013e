package lib

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryKeyFindsTextThatMentionsIt(t *testing.T) {
	keys := CoreKeys()
	if len(keys) == 0 || !slices.IsSorted(keys) {
		t.Fatalf("CoreKeys() = %q, want a sorted list", keys)
	}
	for _, key := range keys {
		chunks := Core(key)
		if len(chunks) == 0 {
			t.Errorf("Core(%q) finds nothing", key)
		}
		for _, c := range chunks {
			path, text := CoreFile(c.File)
			if key != ":*" && !strings.Contains(text[c.Start:c.End], strings.TrimLeft(key, ".:")) {
				t.Errorf("Core(%q) gives %q of %s", key, text[c.Start:c.End], path)
			}
		}
	}
}

func TestUnknownKeysFindNothing(t *testing.T) {
	for _, key := range []string{"", "si", "sine", "~"} {
		if chunks := Core(key); chunks != nil {
			t.Errorf("Core(%q) = %v, want nothing", key, chunks)
		}
	}
}

func TestStdHasList(t *testing.T) {
	if !slices.ContainsFunc(Std(), func(s Source) bool { return strings.Contains(s.Text, "struct List<T>") }) {
		t.Error("no file of std declares List")
	}
}

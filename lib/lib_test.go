package lib

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryKeyFindsTextThatMentionsIt(t *testing.T) {
	for _, module := range []struct {
		name string
		keys []string
		find func(string) []Chunk
	}{{"core", CoreKeys(), Core}, {"std", StdKeys(), Std}, {"glsl", GLSLKeys(), GLSL}} {
		if len(module.keys) == 0 || !slices.IsSorted(module.keys) {
			t.Fatalf("the keys of %s are %q, want a sorted list", module.name, module.keys)
		}
		for _, key := range module.keys {
			chunks := module.find(key)
			if len(chunks) == 0 {
				t.Errorf("%s has nothing under %q", module.name, key)
			}
			for _, c := range chunks {
				path, text := File(c.File)
				mentioned := key == ":*" || strings.Contains(text[c.Start:c.End], key[strings.LastIndexAny(key, ".:")+1:])
				if !mentioned || !strings.HasPrefix(path, module.name+"/") {
					t.Errorf("%q in %s gives %q of %s", key, module.name, text[c.Start:c.End], path)
				}
			}
		}
	}
}

func TestUnknownKeysFindNothing(t *testing.T) {
	for _, key := range []string{"", "si", "sine", "~", "List"} {
		if chunks := Core(key); chunks != nil {
			t.Errorf("Core(%q) = %v, want nothing", key, chunks)
		}
	}
}

package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestManualHasEveryFlagOfSlangc(t *testing.T) {
	manual, err := os.ReadFile("../../docs/slangc.md")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, f := range slices.Concat(targetFlags[:], idleFlags[:]) {
		names = append(names, f.name)
	}
	for _, r := range refusals {
		names = append(names, strings.Fields(r.names)...)
	}
	for _, name := range names {
		if !strings.Contains(string(manual), "`"+name+"`") && !strings.Contains(string(manual), "`"+name+" ") {
			t.Errorf("the manual lacks %s", name)
		}
	}
}

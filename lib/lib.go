// Package lib embeds the two modules that come with the compiler, both written
// in Slang: core, which every program sees, and std, which a program imports.
//
// Reading all of core would take longer than checking a small program, so the
// package also holds an index from which the checker finds just the
// declarations that a program names.
package lib

import (
	"slices"
	"strings"
)

//go:generate go run ./mkindex

// A Source is one file of a built-in module.
type Source struct {
	Path, Text string
}

// A Chunk is the byte range of one whole top-level declaration of core.
type Chunk struct {
	File       int // the argument for CoreFile
	Start, End int
}

// An entry is one row of the index, which is sorted by key.
type entry struct {
	key    string
	chunks []Chunk
}

// Core returns the declarations of core that are filed under key, in source
// order. The caller must not change the result.
//
// A declaration is filed under its name, such as "sin" or "operator+". An
// extension is filed under ".member" for each of its members, including
// ".__init" and ".__subscript". If it has bases it is also filed under ":Head",
// where Head is the name of the extended type, or "*" when that is one of the
// extension's own generic parameters.
func Core(key string) []Chunk {
	i, found := slices.BinarySearchFunc(coreIndex[:], key, func(e entry, key string) int {
		return strings.Compare(e.key, key)
	})
	if !found {
		return nil
	}
	return coreIndex[i].chunks
}

// CoreKeys returns every key under which Core finds something, sorted.
func CoreKeys() []string {
	keys := make([]string, len(coreIndex))
	for i, e := range coreIndex {
		keys[i] = e.key
	}
	return keys
}

// CoreFile returns the file of core that a Chunk refers to.
func CoreFile(i int) (path, text string) {
	return coreFiles[i].path, *coreFiles[i].text
}

// Std returns the files of module std.
func Std() []Source {
	sources := make([]Source, len(stdFiles))
	for i, f := range stdFiles {
		sources[i] = Source{f.path, *f.text}
	}
	return sources
}

// A file is an embedded source. Its text is held by address so that tables of
// files are static data and cost nothing when the process starts.
type file struct {
	path string
	text *string
}

// Package lib embeds the modules that come with the compiler, which are written
// in Slang: core, which every program sees, and std and glsl, which a program imports.
//
// Reading all of one would take longer than checking a small program, so the
// package also holds an index from which the checker finds just the
// declarations that a program names.
package lib

import (
	"slices"
	"strings"
)

//go:generate go run ./mkindex

// A Chunk is the byte range of one whole top-level declaration.
type Chunk struct {
	File       int // the argument for File
	Start, End int
}

// An entry is one row of an index, which is sorted by key.
type entry struct {
	key    string
	chunks []Chunk
}

// Core returns the declarations of core that are filed under key, in source
// order. The caller must not change the result.
//
// A declaration is filed under its name, such as "sin" or "operator+". An
// extension is filed under "Head.member" for each of its members, including
// "__init" and "__subscript", and under ":Head" if it has bases. Head is the name
// of the extended struct, or "*" when the extension is of one of its own generic
// parameters. Most programs look for some conformance and some "__init", so an
// extension whose own matter only once a certain name is used may say
// [__LoadedWith(Name)], and is filed under that name instead.
func Core(key string) []Chunk { return find(coreIndex[:], key) }

// Std is to module std what Core is to core.
func Std(key string) []Chunk { return find(stdIndex[:], key) }

// GLSL is to module glsl what Core is to core.
func GLSL(key string) []Chunk { return find(glslIndex[:], key) }

// GLSLKeys returns every key under which GLSL finds something, sorted.
func GLSLKeys() []string { return keys(glslIndex[:]) }

// CoreKeys returns every key under which Core finds something, sorted.
func CoreKeys() []string { return keys(coreIndex[:]) }

// StdKeys returns every key under which Std finds something, sorted.
func StdKeys() []string { return keys(stdIndex[:]) }

// File returns the file that a Chunk refers to.
func File(i int) (path, text string) { return files[i].path, *files[i].text }

func find(index []entry, key string) []Chunk {
	i, found := slices.BinarySearchFunc(index, key, func(e entry, key string) int {
		return strings.Compare(e.key, key)
	})
	if !found {
		return nil
	}
	return index[i].chunks
}

func keys(index []entry) []string {
	all := make([]string, len(index))
	for i, e := range index {
		all[i] = e.key
	}
	return all
}

// A file is an embedded source. Its text is held by address so that tables of
// files are static data and cost nothing when the process starts.
type file struct {
	path string
	text *string
}

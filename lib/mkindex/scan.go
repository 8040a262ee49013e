package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
)

// chunk mirrors lib.Chunk. Importing lib would stop this command from building when the index is stale.
type chunk struct{ file, start, end int }

// scan files each top-level declaration of the given sources under its keys.
// The sources are numbered from firstFile.
func scan(dir fs.FS, paths []string, firstFile int) (map[string][]chunk, error) {
	index := map[string][]chunk{}
	for i, path := range paths {
		text, err := fs.ReadFile(dir, path)
		if err != nil {
			return nil, err
		}
		file, decls, err := parse(path, string(text))
		if err != nil {
			return nil, err
		}
		for _, decl := range decls {
			keys, err := keysOf(decl)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			at := decl.Span()
			for _, key := range keys {
				index[key] = append(index[key], chunk{firstFile + i, int(at.Start - file.Base), int(at.End - file.Base)})
			}
		}
	}
	return index, nil
}

func parse(path, text string) (*source.File, []syntax.Decl, error) {
	var files source.Set
	var sink diag.Sink
	file := files.Add(path, text)
	tree := syntax.ParseFile(syntax.Lex(file, 0, len(text), &sink), syntax.VersionLegacy, &sink)
	if sink.Errors() > 0 {
		var report strings.Builder
		diag.Printer{Files: &files}.Print(&report, &sink)
		return nil, nil, errors.New(report.String())
	}
	return file, tree.Decls, nil
}

// keysOf returns the distinct keys of a declaration, as lib.Core describes them.
func keysOf(decl syntax.Decl) ([]string, error) {
	extension, ok := decl.(*syntax.AggregateDecl)
	if !ok || extension.Kind != syntax.Extension {
		return []string{decl.Head().Name.Text}, nil
	}
	head, err := extendedHead(extension)
	if err != nil {
		return nil, err
	}
	keys := companions(extension)
	isDeferred := len(keys) > 0
	for _, member := range extension.Members {
		if name := member.Head().Name.Text; name != "__init" || !isDeferred {
			keys = append(keys, head+"."+name)
		}
	}
	if len(extension.Bases) > 0 && !isDeferred {
		keys = append(keys, ":"+head)
	}
	slices.Sort(keys)
	return slices.Compact(keys), nil
}

// companions returns the names in an extension's [__LoadedWith(...)].
func companions(extension *syntax.AggregateDecl) (names []string) {
	for _, attribute := range extension.Attributes {
		for _, arg := range attribute.Args {
			if name, ok := arg.(*syntax.Name); ok && attribute.Name.Text == "__LoadedWith" {
				names = append(names, name.Text)
			}
		}
	}
	return names
}

// extendedHead returns the name of the extended type, or "*" if that is a generic parameter.
func extendedHead(extension *syntax.AggregateDecl) (string, error) {
	target := extension.Target
	if generic, ok := target.(*syntax.Apply); ok {
		target = generic.X
	}
	name, ok := target.(*syntax.Name)
	if !ok {
		return "", errors.New("an extension must name its type, as in Array<T, N> for T[N]")
	}
	isTarget := func(p *syntax.GenericParam) bool { return p.Name.Text == name.Text }
	if extension.Generic != nil && slices.ContainsFunc(extension.Generic.Params, isTarget) {
		return "*", nil
	}
	return name.Text, nil
}

// Package preprocess finds and reads source files, and runs the C-style preprocessor over their tokens.
package preprocess

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
)

// Define is a macro given on the command line. Name may have a parameter list.
type Define struct{ Name, Value string }

// Loader turns paths into trees for one compilation. Paths are separated by slashes; they reach FS
// cleaned but otherwise as they are, so an FS may accept absolute ones and ones that start with "..".
type Loader struct {
	Files       *source.Set
	Sink        *diag.Sink
	FS          fs.FS
	SearchPaths []string
	Defines     []Define
	// Version applies to files without a #language directive. Zero means the legacy language.
	Version syntax.Version
	// Cache, if set, spares parsing imports and the library again.
	Cache *Cache

	tokens     int // scanned or made by macros
	predefined map[string]*macro
	known      map[fileKey][]knownFile
	settings   string // in the Cache's keys
	recording  *parse
}

// fileKey is what all paths to one file agree on.
type fileKey struct {
	size, modified int64
	inode          uint64
}

type knownFile struct {
	path string
	info fs.FileInfo
}

// Find looks for name beside the file fromPath and then on the search paths. All ways to one file
// give the same path.
func (l *Loader) Find(name, fromPath string) (found string, ok bool) {
	name = strings.ReplaceAll(name, `\`, "/")
	if path.IsAbs(name) || strings.HasPrefix(name[min(1, len(name)):], ":/") {
		return l.identify(path.Clean(name))
	}
	if found, ok = l.identify(path.Join(path.Dir(fromPath), name)); ok {
		return found, true
	}
	return l.search(name)
}

func (l *Loader) search(name string) (found string, ok bool) {
	for _, dir := range l.SearchPaths {
		if found, ok = l.identify(path.Join(dir, name)); ok {
			return found, true
		}
	}
	return "", false
}

// identify returns the first path by which the regular file at candidate was reached.
func (l *Loader) identify(candidate string) (string, bool) {
	info, err := fs.Stat(l.FS, candidate)
	if err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	if !os.SameFile(info, info) { // not on a disk, so it has no other path
		return candidate, true
	}
	key := fileKey{info.Size(), info.ModTime().UnixNano(), inode(info)}
	for _, other := range l.known[key] {
		if os.SameFile(info, other.info) {
			return other.path, true
		}
	}
	lazy.Put(&l.known, key, append(l.known[key], knownFile{candidate, info}))
	return candidate, true
}

// Parse reads, preprocesses and parses a file. It returns nil, having reported why, if the file or
// one that it includes cannot be read, or if preprocessing passes a limit. at is what named the file.
func (l *Loader) Parse(name string, at source.Span) *syntax.File {
	if l.Cache != nil && at.Start != 0 && l.Sink.Errors() == 0 {
		return l.parseShared(path.Clean(name), at)
	}
	return l.parse(path.Clean(name), at)
}

func (l *Loader) parse(name string, at source.Span) *syntax.File {
	file := l.read(name, at)
	if file != nil && at.Start != 0 { // a file that is named to the compiler is checked whole
		if bindings := syntax.IndexBindings(file); bindings != nil {
			return &syntax.File{Version: syntax.VersionLegacy, Bindings: bindings}
		}
	}
	tokens, version := l.preprocess(file)
	if tokens == nil {
		return nil
	}
	return syntax.ParseFile(tokens, version, l.Sink)
}

// Preprocess is Parse up to the tokens, which end with an EOF, and their language version.
func (l *Loader) Preprocess(name string, at source.Span) ([]syntax.Token, syntax.Version) {
	return l.preprocess(l.read(path.Clean(name), at))
}

func (l *Loader) preprocess(file *source.File) ([]syntax.Token, syntax.Version) {
	if file == nil {
		return nil, 0
	}
	if l.predefined == nil {
		l.predefine()
	}
	tokens, version := l.scan(file), max(l.Version, syntax.VersionLegacy)
	if tokens == nil {
		return nil, 0
	}
	identity, _ := l.identify(file.Path)
	if !isPlain(tokens, l.predefined) {
		p := newPreprocessor(l)
		tokens = p.run(file, identity, tokens)
		version = max(p.version, syntax.VersionLegacy)
	}
	syntax.ReportMalformed(tokens, l.Sink)
	return tokens, version
}

// scan returns nil past the limit.
func (l *Loader) scan(file *source.File) []syntax.Token {
	tokens := syntax.Scan(file.Text, file.Base)
	if !l.count(len(tokens), file.Base) {
		return nil
	}
	return tokens
}

// count adds to the tokens of the compilation, and reports whether they are still within the limit.
func (l *Loader) count(tokens int, at source.Pos) bool {
	before := l.tokens
	if l.tokens += tokens; l.tokens > syntax.MaxTokens && before <= syntax.MaxTokens {
		l.Sink.Errorf(diag.LimitExceeded, source.Span{Start: at}, "with this the program has more than %d tokens", syntax.MaxTokens)
	}
	return l.tokens <= syntax.MaxTokens
}

// isPlain reports that preprocessing would change nothing.
func isPlain(tokens []syntax.Token, macros map[string]*macro) bool {
	var initials initialSet
	for name := range macros {
		initials.add(name)
	}
	for i := range tokens {
		if t := &tokens[i]; t.Kind == syntax.Hash || t.Kind == syntax.Identifier && initials.has(t.Text) && macros[t.Text] != nil {
			return false
		}
	}
	return true
}

func (l *Loader) read(name string, at source.Span) *source.File {
	data, err := fs.ReadFile(l.FS, name)
	if err != nil {
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err
		}
		if syntax.IsHeaderName(name) {
			l.Sink.Errorf(diag.CannotOpenFile, at, "cannot import the C header %s: %v", name, err).
				Helpf("'--pkg NAME', '-I DIR' and '-D NAME' say where headers are, and how to read them")
		} else {
			l.Sink.Errorf(diag.CannotOpenFile, at, "cannot open '%s': %v", name, err)
		}
		return nil
	}
	if !l.hasRoom(name, len(data), at) {
		return nil
	}
	file := l.add(name, source.Decode(data), at)
	if l.recording != nil {
		l.recording.read = append(l.recording.read, file)
	}
	return file
}

func (l *Loader) add(name, text string, at source.Span) *source.File {
	if !l.hasRoom(name, len(text), at) {
		return nil
	}
	return l.newFile(name, text)
}

func (l *Loader) hasRoom(name string, size int, at source.Span) bool {
	if !l.Files.HasRoom(size) {
		if at.Start == 0 {
			at.Start = l.Files.Add(name, "").Base
		}
		l.Sink.Errorf(diag.LimitExceeded, at, "with '%s' the source text is larger than %d MiB", name, source.MaxSize>>20)
		return false
	}
	return true
}

// predefine makes the macros that every file starts with.
func (l *Loader) predefine() {
	l.predefined = builtinMacros()
	if len(l.Defines) == 0 {
		return
	}
	p := newPreprocessor(l)
	for _, d := range l.Defines {
		file := l.newFile("<command line>", d.Name+" "+d.Value)
		tokens := syntax.Scan(file.Text, file.Base)
		if m := p.parseMacro(&line{name: "define", tokens: tokens[:len(tokens)-1], end: file.End()}); m != nil {
			l.predefined[m.name.Text] = m
		}
	}
}

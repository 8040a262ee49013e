package preprocess

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
)

// Cache holds trees for the Loaders of many compilations. The zero Cache is ready to use, on any number of goroutines.
type Cache struct {
	space   source.Space
	parses  sync.Map // by parseKey
	size    atomic.Int64
	builtin sync.Map // files by path, and trees by builtinKey
}

// maxCached is how many bytes of text a Cache takes in before it starts afresh. Their trees are some twenty times as large.
const maxCached = 16 << 20

type parseKey struct{ path, settings string }

type builtinKey struct {
	path  string
	start int
}

// parse is a tree about which there was nothing to report, with all that making it learned and did.
type parse struct {
	tree     *syntax.File
	files    []*source.File // in the order in which they were added
	read     []*source.File // those that the FS gave
	includes []resolution
	policies []policyChange
	tokens   int
	// isPrivate says that some file has positions of the compilation's own.
	isPrivate bool
}

type resolution struct {
	request includeRequest
	path    string
}

type policyChange struct {
	from   source.Pos
	policy *diag.Policy
}

// parseShared is parse by way of the cache.
func (l *Loader) parseShared(name string, at source.Span) *syntax.File {
	if l.settings == "" {
		l.settings = fmt.Sprintf("%q %d %s", l.Defines, l.Version, l.Sink.Warnings)
	}
	key := parseKey{name, l.settings}
	if known, ok := l.Cache.parses.Load(key); ok && l.adopt(known.(*parse)) {
		return known.(*parse).tree
	}
	// The macros of the command line are defined again, since the tree may point into their text.
	made, predefined, tokens, warnings, errors := &parse{}, l.predefined, l.tokens, len(l.Sink.WarnedAt()), l.Sink.Errors()
	l.recording, l.predefined = made, nil
	made.tree = l.parse(name, at)
	l.recording, l.predefined, made.tokens = nil, predefined, l.tokens-tokens
	if !made.isPrivate && len(l.Sink.WarnedAt()) == warnings && l.Sink.Errors() == errors {
		l.Cache.store(key, made)
	}
	return made.tree
}

func (c *Cache) store(key parseKey, p *parse) {
	if c.size.Add(int64(p.size())) > maxCached {
		c.parses.Clear()
		c.size.Store(int64(p.size()))
	}
	c.parses.Store(key, p)
}

func (p *parse) size() (bytes int) {
	for _, f := range p.files {
		bytes += len(f.Text) + 1
	}
	return bytes
}

// adopt does what a parse did, unless the files have changed since or it would pass a limit.
func (l *Loader) adopt(p *parse) bool {
	hasMoved := func(r resolution) bool { return l.resolve(r.request) != r.path }
	hasChanged := func(f *source.File) bool {
		data, err := fs.ReadFile(l.FS, f.Path)
		return err != nil || source.Decode(data) != f.Text
	}
	if l.tokens+p.tokens > syntax.MaxTokens || !l.Files.HasRoom(p.size()) || slices.ContainsFunc(p.includes, hasMoved) || slices.ContainsFunc(p.read, hasChanged) {
		return false
	}
	l.tokens += p.tokens
	for _, f := range p.files {
		l.Files.Adopt(f)
	}
	for _, change := range p.policies {
		l.Sink.SetPolicyFrom(change.from, change.policy)
	}
	return true
}

// newFile adds text to the compilation, at positions that others can share if it is being recorded.
func (l *Loader) newFile(path, text string) *source.File {
	p := l.recording
	if p == nil {
		return l.Files.Add(path, text)
	}
	f := l.Cache.space.NewFile(path, text)
	if f == nil {
		p.isPrivate = true
		return l.Files.Add(path, text)
	}
	l.Files.Adopt(f)
	p.files = append(p.files, f)
	return f
}

// AddBuiltin makes a file of the library part of the compilation.
func (l *Loader) AddBuiltin(path, text string) *source.File {
	if l.Cache != nil {
		if f := l.Cache.builtinFile(path, text); f != nil {
			l.Files.Adopt(f)
			return f
		}
	}
	f := l.Files.Add(path, text)
	f.Builtin = true
	return f
}

func (c *Cache) builtinFile(path, text string) *source.File {
	known, ok := c.builtin.Load(path)
	if !ok {
		f := c.space.NewFile(path, text)
		if f == nil {
			return nil
		}
		f.Builtin = true
		known, _ = c.builtin.LoadOrStore(path, f)
	}
	return known.(*source.File)
}

// ParseBuiltin parses some declarations of such a file, which has no directives.
func (l *Loader) ParseBuiltin(f *source.File, start, end int) *syntax.File {
	key := builtinKey{f.Path, start}
	if f.IsShared() {
		if known, ok := l.Cache.builtin.Load(key); ok {
			return known.(*syntax.File)
		}
	}
	tree := syntax.ParseFile(syntax.Lex(f, start, end, l.Sink), syntax.VersionLegacy, l.Sink)
	if f.IsShared() {
		l.Cache.builtin.Store(key, tree)
	}
	return tree
}

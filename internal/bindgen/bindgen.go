// Package bindgen turns C headers into a Slang module.
//
// The C compiler preprocesses the headers, and modernc.org/cc parses each declaration. Nothing about a number is assumed:
// every constant, length, size, offset and bit position is a question that the C compiler answers (see probe.go).
package bindgen

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/toolchain"
)

// Request says what to bind.
type Request struct {
	Headers      []string // paths, names to search for, or either as #include takes it
	Compiler     *toolchain.Compiler
	Flags        []string // the preprocessor's
	Only, Except []string // patterns of names
	// Check returns the errors in a module by their lines, counted from 1. A declaration that has one is left out.
	Check func(module []byte) map[int]string
}

// Result is the bindings.
type Result struct {
	Text         []byte
	Declarations int
	Omitted      []Omission
	Headers      []string // every file that was read
}

// Omission is something that was not bound, or not wholly.
type Omission struct {
	Name    string
	Header  string
	Line    int
	Reason  string
	Partial bool // it is declared, but lacks what Reason says
}

type compiler struct {
	*toolchain.Compiler
	flags []string
}

func (c compiler) preprocess(ctx context.Context, text []byte, flags ...string) (string, error) {
	output, err := c.Preprocess(ctx, text, slices.Concat(c.flags, flags))
	return withoutUniversalNames(output), err
}

// Generate makes the bindings.
func Generate(ctx context.Context, r Request) (*Result, error) {
	u, err := r.read(ctx)
	if err != nil {
		return nil, err
	}
	for _, pattern := range r.Only {
		if !slices.ContainsFunc(u.entities, func(e *entity) bool { return e.cName != "" && matches([]string{pattern}, e.cName) }) {
			return nil, fmt.Errorf("no name in the headers matches '%s'", pattern)
		}
	}
	m := u.write(r.preamble(), r.isWanted)
	for r.Check != nil && m.reject(r.Check(m.text)) {
		m = u.write(r.preamble(), r.isWanted)
	}
	result := &Result{Text: m.text, Declarations: m.count, Omitted: m.omitted}
	for _, h := range u.headers {
		result.Headers = append(result.Headers, h.path)
	}
	return result, nil
}

// reject marks the entities whose lines have errors, and reports whether any is new.
func (m module) reject(errors map[int]string) (found bool) {
	for i, e := range m.owners {
		if message := errors[i+1]; message != "" && e != nil && e.failure == "" {
			e.failure, found = "its translation does not compile: "+message, true
		}
	}
	return found
}

func (r Request) read(ctx context.Context) (*unit, error) {
	for _, pattern := range slices.Concat(r.Only, r.Except) {
		if _, err := path.Match(pattern, ""); err != nil {
			return nil, fmt.Errorf("'%s' is not a valid pattern of names", pattern)
		}
	}
	includes, err := includeLines(r.Headers)
	if err != nil {
		return nil, err
	}
	c := compiler{r.Compiler, r.Flags}
	text, err := c.preprocess(ctx, []byte(includes), "-dD", "-dI")
	if err != nil {
		return nil, err
	}
	u := newUnit(readPreprocessed(text))
	macros := u.wantedMacros(r.isWanted)
	expansions, err := expand(ctx, c, includes, macros)
	if err != nil {
		return nil, err
	}
	macroTokens := slices.Concat(expansions...)
	for _, m := range macros {
		macroTokens = append(macroTokens, m.name)
	}
	u.prune(r.isWanted, macroTokens)
	for _, chunk := range u.chunks {
		u.declare(chunk)
	}
	u.askLayouts()
	u.findShortcuts()
	for i, tokens := range expansions {
		u.declareMacro(macros[i], tokens)
	}
	if u.macros["__clang__"] != nil {
		c.flags = append(slices.Clip(c.flags), "-ferror-limit=0")
	}
	if err := u.probe.ask(ctx, c, u.declarations); err != nil {
		return nil, err
	}
	u.entities = slices.DeleteFunc(u.entities, func(e *entity) bool { return e.repeats.isAnswered() && e.repeats.number(0) != 0 })
	u.applyModes()
	u.assignNames()
	return u, nil
}

func newUnit(p *preprocessed) *unit {
	u := &unit{preprocessed: p, names: map[string]*entity{}, tags: map[string]*entity{}}
	u.pointerSize, _ = strconv.ParseInt(p.macroBody("__SIZEOF_POINTER__"), 10, 64) // gcc and clang define both
	u.longSize, _ = strconv.ParseInt(p.macroBody("__SIZEOF_LONG__"), 10, 64)
	u.char = &ctype{kind: integerType, size: 1, isSigned: p.macros["__CHAR_UNSIGNED__"] == nil, isChar: true}
	return u
}

// applyModes resizes the integer aliases that have the attribute mode.
func (u *unit) applyModes() {
	for _, e := range u.entities {
		if e.kind == aliasEntity && e.measure.isAnswered() {
			if e.typ = integer(e.measure.number(0), e.typ.resolved().isSigned); e.typ.size > 8 {
				e.typ = unsupported("__int128")
			}
		}
	}
}

func includeLines(headers []string) (string, error) {
	var text strings.Builder
	for _, name := range headers {
		switch info, err := os.Stat(name); {
		case syntax.IsHeaderName(name):
		case err == nil && !info.IsDir():
			name = `"` + filepath.ToSlash(name) + `"`
		default:
			name = "<" + name + ">"
		}
		if inside := name[1 : len(name)-1]; inside == "" || strings.ContainsAny(inside, "\r\n"+name[len(name)-1:]) {
			return "", fmt.Errorf("no header can be called %q", inside)
		}
		text.WriteString("#include " + name + "\n")
	}
	return text.String(), nil
}

// filter reports whether a name is to be bound for its own sake, given whether its header is.
type filter func(name string, isOwn bool) bool

func (r Request) isWanted(name string, isOwn bool) bool {
	if matches(r.Except, name) {
		return false
	}
	if len(r.Only) > 0 {
		return matches(r.Only, name)
	}
	return isOwn && !isImplementationName(name)
}

func matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		ok, _ := path.Match(pattern, name) // the patterns have been checked
		return ok
	})
}

func (r Request) preamble() string {
	names := make([]string, len(r.Headers))
	for i, name := range r.Headers {
		names[i] = commentText(filepath.Base(strings.Trim(name, `"<>`)))
	}
	return syntax.BindingsMark + " from " + strings.Join(names, ", ") + ". DO NOT EDIT.\n"
}

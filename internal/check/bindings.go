package check

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// bindings is the state of a module that slango bindgen wrote. Like the core's, its declarations are parsed when they are named.
//
// As in C, which has no modules, a declaration that several of them have is one declaration. It is made once, in the first.
type bindings struct {
	*syntax.Bindings
	// namespace has what has been declared so far. It stands for the global one, so that lookup there need not sort them out.
	namespace *entity
	homes     map[int32]*module // where each part that has been asked for is declared
}

func (c *Checker) declareBindings(m *module, index *syntax.Bindings) {
	m.isLegacy = false
	m.bindings = &bindings{Bindings: index, namespace: c.newEntity(types.NamespaceDecl, syntax.Ident{}, nil), homes: map[int32]*module{}}
	m.seenBindings = []*module{m}
}

// importHeader loads the bindings of a header that is beside the file or on the search paths, or else one that the C compiler finds.
func (c *Checker) importHeader(name syntax.Ident) *module {
	operand := "<" + name.Text + ">"
	if found, ok := c.config.Loader.Find(name.Text, c.file.path); ok {
		operand = `"` + found + `"`
	}
	m := c.loadModule(operand, name.At)
	if m != nil {
		m.name = `"` + name.Text + `"`
	}
	return m
}

// explainOmission adds to the error for an undefined name, if C has it, and reports whether it did.
func (c *Checker) explainOmission(d *diag.Diagnostic, name string) bool {
	for _, m := range c.file.module.seenBindings {
		if place, reason := m.bindings.Omission(name); reason != "" {
			d.Helpf("C has it, at %s, but it is not bound: %s", place, reason)
			return true
		}
	}
	return false
}

// appendFromBindings adds what a name means in the bindings that the present module sees.
func (c *Checker) appendFromBindings(found []member, name string) []member {
	for _, m := range c.file.module.seenBindings {
		part, ok := m.bindings.Index[name]
		if !ok || c.coreHidesC(name) {
			continue
		}
		for _, e := range c.homeOf(m, name, part).bindings.namespace.byName[name] {
			if !slices.ContainsFunc(found, func(other member) bool { return other.entity == e }) {
				found = append(found, member{entity: e, distance: 1})
			}
		}
	}
	return found
}

// coreHidesC reports a function that a shader is to get from the core, although C has one of that name too, such as abs.
func (c *Checker) coreHidesC(name string) bool {
	return c.config.Target.Target != shader.Host &&
		slices.ContainsFunc(c.declaredIn(c.core.namespace, name), func(m member) bool { return m.Kind == types.FuncDecl })
}

// homeOf returns the module that declares a part of m, having declared it.
func (c *Checker) homeOf(m *module, name string, part int32) *module {
	if home := m.bindings.homes[part]; home != nil {
		return home
	}
	home := m
	for _, other := range slices.Backward(c.ordered) {
		b := other.bindings
		if b == nil {
			continue
		}
		// The fields of a struct that is opaque here may be declared there.
		if _, ok := b.Index[name]; ok && (home.bindings.isOpaque(name) || !b.isOpaque(name)) && home.bindings.agrees(b, name, map[int32]bool{}) {
			home = other
		}
	}
	if m.bindings.homes[part] = home; home != m && home.bindings.homes[home.bindings.Index[name]] == home {
		return home
	}
	home.bindings.homes[home.bindings.Index[name]] = home
	c.declarePart(home, home.bindings.Parts[home.bindings.Index[name]])
	return home
}

func (c *Checker) declarePart(m *module, part syntax.Part) {
	b, saved := m.bindings, c.context
	c.context = context{file: &file{module: m, path: m.path, version: syntax.VersionLegacy}, scope: &scope{namespace: c.global}, sink: c.config.Sink}
	parse := func(sink *diag.Sink) *syntax.File {
		return syntax.ParseFile(syntax.Lex(b.File, part.Start, part.End, sink), syntax.VersionLegacy, sink)
	}
	var unheard diag.Sink // the user cannot heed a warning about one of C's names
	parsed := parse(&unheard)
	if unheard.Errors() > 0 {
		parse(c.sink)
	}
	for _, d := range parsed.Decls {
		if e := c.declare(d, b.namespace); e != nil {
			b.namespace.addMember(e)
			c.forEachUnscoped(e, b.namespace.addName)
			if e.Kind == types.GlobalDecl { // bindgen has checked the rest, whose facts are found on demand
				c.postpone(func() { c.checkBound(e) })
			}
		}
	}
	c.context = saved
}

func (c *Checker) checkBound(e *entity) {
	before := len(c.globals)
	if c.checkEntity(e); len(c.globals) > before { // it needs no other, but any may need it
		c.globals = slices.Insert(c.globals[:before], 0, &e.Decl)
	}
}

func (b *bindings) isOpaque(name string) bool {
	return b.Text(b.Index[name]) == "public __extern_cpp struct "+name+";\n"
}

func (b *bindings) isRecord(name string) bool {
	head, _, _ := strings.Cut(b.Text(b.Index[name]), "\n")
	return strings.Contains(head, "__extern_cpp struct ") || strings.Contains(head, "__extern_cpp union ")
}

// agrees reports whether two modules declare a name alike, and all that its declaration names. It assumes so of the parts in seen.
func (b *bindings) agrees(other *bindings, name string, seen map[int32]bool) bool {
	part, here := b.Index[name]
	otherPart, there := other.Index[name]
	switch {
	case b == other || !here || !there || seen[part]:
		return true // a word that only one declares is a field's or a parameter's name
	case b.isOpaque(name) || other.isOpaque(name):
		return b.isRecord(name) && other.isRecord(name)
	case b.Text(part) != other.Text(otherPart):
		return false
	}
	seen[part] = true
	return !slices.ContainsFunc(syntax.Scan(b.Text(part), 1), func(t syntax.Token) bool {
		return t.Kind == syntax.Identifier && !b.agrees(other, t.Text, seen)
	})
}

// appendBoundNames adds every name of the bindings that the present module sees.
func (c *Checker) appendBoundNames(names []string) []string {
	for _, m := range c.file.module.seenBindings {
		for name := range m.bindings.Index {
			names = append(names, name)
		}
	}
	return names
}

// declaringModule returns another module that has a global name, or nil.
func (c *Checker) declaringModule(name string) *module {
	if found := c.global.byName[name]; found != nil && found[0].file.module != c.file.module {
		return found[0].file.module
	}
	for _, m := range c.ordered {
		if m.bindings != nil {
			if _, ok := m.bindings.Index[name]; ok {
				return m
			}
		}
	}
	return nil
}

package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

var _ typed.Shaders = (*Checker)(nil)

// shaders is what the options ask of a program.
type shaders struct {
	entryPoints []*typed.EntryPoint
	linked      []typed.Conformance
	// linkedModules declare the conformances that the options name.
	linkedModules []*module
	hashed        []string
	isHashed      map[string]bool
	annotations   map[types.Ref]*typed.Annotations
	entryUses     []*typed.EntryUse
}

// Options implements typed.Shaders.
func (c *Checker) Options() *shader.Options { return &c.config.Target }

// EntryPoints implements typed.Shaders.
func (c *Checker) EntryPoints() []*typed.EntryPoint { return c.entryPoints }

// Conformances implements typed.Shaders.
func (c *Checker) Conformances() []typed.Conformance { return c.linked }

// HashedStrings implements typed.Shaders.
func (c *Checker) HashedStrings() []string { return c.hashed }

// noteHashed records a literal of the program's code. Any may reach getStringHash, through calls and variables.
func (c *Checker) noteHashed(text string) {
	if c.config.Target.Target == shader.Host || c.file.module.isBuiltin {
		return
	}
	if c.noteEffect(); !c.isHashed[text] {
		c.hashed = append(c.hashed, text)
		lazy.Put(&c.isHashed, text, true)
	}
}

// ShaderGlobals implements typed.Program. It starts from the main module, and then those of the conformances in the options.
func (c *Checker) ShaderGlobals() []*types.Decl {
	return c.globalsFrom(append([]*module{c.root}, c.linkedModules...), func(e *entity) bool { return e.Is(types.ShaderParameter | types.GroupShared) })
}

// globalsFrom lists the wanted globals. It goes breadth first through imports, and through each module's namespaces, as slangc does.
func (c *Checker) globalsFrom(first []*module, isWanted func(*entity) bool) []*types.Decl {
	var globals []*types.Decl
	var modules []*module
	seen := map[*module]bool{}
	enqueue := func(list ...*module) {
		for _, m := range list {
			if !seen[m] {
				seen[m], modules = true, append(modules, m)
			}
		}
	}
	for enqueue(first...); len(modules) > 0; modules = modules[1:] {
		m := modules[0]
		for queue := slices.Clip(m.contents[c.global]); len(queue) > 0; queue = queue[1:] {
			switch e := queue[0]; {
			case e.Kind == types.NamespaceDecl:
				queue = append(queue, m.contents[e]...)
			case e.Kind == types.GlobalDecl && isWanted(e) && len(e.Generics) == 0 && e.supersededBy == nil && c.linkedDefinition(e) == nil:
				globals = append(globals, &e.Decl)
			}
		}
		enqueue(m.direct...)
	}
	return globals
}

// rootContext is the top level of the first input file, where the names in options are looked up.
func (c *Checker) rootContext() context {
	return context{file: &file{module: c.root, version: c.config.Version}, scope: &scope{namespace: c.global}, sink: c.config.Sink}
}

// parseText parses a name or type that an option or a string gives.
func (c *Checker) parseText(text string) syntax.Expr {
	f := c.config.Files.Add("<command line>", text)
	return syntax.ParseType(syntax.Lex(f, 0, len(text), c.sink), c.file.version, c.sink)
}

func (c *Checker) resolveOptions() {
	saved, options := c.context, &c.config.Target
	c.context = c.rootContext()
	if len(options.Entries) == 0 {
		c.discoverEntryPoints(c.root.contents[c.global])
	}
	for _, wanted := range options.Entries {
		c.addEntryPoint(wanted)
	}
	for _, wanted := range options.Conformances {
		c.addLinkedConformance(wanted)
	}
	c.linkExportedTypes()
	c.runPostponed()
	c.context = saved
}

func (c *Checker) addLinkedConformance(wanted shader.Conformance) {
	k := typed.Conformance{ID: wanted.ID, HasID: wanted.HasID}
	if d := c.try(func() {
		k.Type, k.Interface = c.resolveType(c.parseText(wanted.Type)), c.resolveType(c.parseText(wanted.Interface))
	}); d != nil {
		c.sink.Errorf(diag.InvalidTypeConformanceOption, source.Span{}, "in the conformance '%s:%s': %s", wanted.Type, wanted.Interface, d.Message)
	} else if !k.Interface.IsExistential() || k.Type.IsExistential() || !c.conformsTo(k.Type, k.Interface) {
		c.sink.Errorf(diag.CannotCreateTypeConformance, source.Span{}, "'%s' is not a type that conforms to the interface '%s'", k.Type, k.Interface)
	} else {
		c.linked = append(c.linked, k)
		for _, iface := range interfacesIn(k.Interface) {
			if origin := c.conformanceTo(k.Type, iface).origin; origin != nil {
				c.linkedModules = append(c.linkedModules, origin.file.module)
			}
		}
	}
}

// linkExportedTypes adds the conformances that `export struct S : I` declares, as if the options named them.
func (c *Checker) linkExportedTypes() {
	type pair struct{ typ, iface *types.Type }
	named := map[pair]bool{}
	for _, k := range c.linked {
		named[pair{k.Type, k.Interface}] = true
	}
	for _, m := range c.ordered {
		for _, e := range m.decls {
			if e.Kind != types.StructDecl || !e.Is(types.Exported) || len(e.Generics) > 0 {
				continue
			}
			c.resolveBases(e)
			for _, b := range e.aggregate.bases {
				if !named[pair{c.selfType(e), b.iface}] {
					c.linked = append(c.linked, typed.Conformance{Type: c.selfType(e), Interface: b.iface})
				}
			}
		}
	}
}

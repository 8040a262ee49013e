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

// rememberingLoader gives a guest the very trees that its host was declared from, so no file is read twice.
type rememberingLoader struct {
	Loader
	roots []string
	trees map[string]*syntax.File
}

func (l *rememberingLoader) Parse(path string, at source.Span) *syntax.File {
	if l.trees[path] == nil {
		lazy.Put(&l.trees, path, l.Loader.Parse(path, at))
	}
	return l.trees[path]
}

// Guest is a CPU program, the host, as another target sees it. It has one entry point at a time, and checks only what that reaches.
type Guest struct {
	*Checker
	host            *Checker
	inward, outward translator
}

// NewGuest declares the program again, for another target.
func (c *Checker) NewGuest(target shader.Options) *Guest {
	config := c.config
	config.Target, config.ChecksOnly = target, false
	g := &Guest{Checker: declareProgram(config, config.Loader.(*rememberingLoader).roots), host: c}
	g.inward, g.outward = translator{from: c, to: g.Checker}, translator{from: g.Checker, to: c}
	for _, m := range g.ordered {
		g.checkRedeclarations(m.decls)
		for _, e := range m.decls {
			if e.Kind == types.StructDecl && (e.Is(types.Exported) || slices.ContainsFunc(e.members, isPrototype)) {
				g.checkEntity(e)
			}
		}
	}
	g.linkExportedTypes()
	g.runPostponed()
	return g
}

func isPrototype(e *entity) bool { return e.Kind == types.FuncDecl && !e.hasBody() }

// Select makes an entry point of the host the guest's own, with the parameters that its module sees. It reports at `at` if it cannot.
func (g *Guest) Select(entry typed.EntryPoint, at source.Span) {
	d, args := g.inward.decl(entry.Func.Decl), g.inward.all(entry.Func.Args())
	if slices.Contains(args, nil) {
		g.sink.Errorf(diag.Unsupported, at, "a type that is declared inside a function cannot be an argument of the entry point '%s'", d.Name)
		return
	}
	entry.Func = g.table.Ref(d, args)
	modules := g.modulesOf(entry.Func)
	g.root, g.linkedModules, g.entryPoints = modules[0], modules[1:], []*typed.EntryPoint{&entry}
	for _, used := range append(g.ShaderGlobals(), d) {
		g.checkEntity(g.entityOf(used))
	}
	g.runPostponed()
}

// Roots implements typed.Program. There are none, since the host has found the errors of every function.
func (g *Guest) Roots() []*types.Decl { return nil }

// Functions implements typed.Program likewise.
func (g *Guest) Functions() []*types.Decl { return nil }

// Globals implements typed.Program. It leaves out those that the host links.
func (g *Guest) Globals() (list []*types.Decl) {
	for _, d := range g.host.Globals() {
		if own := g.inward.decl(d); own != nil && !d.Is(types.CLinkage) {
			list = append(list, own)
		}
	}
	return list
}

// HostDecl returns the host's form of one of the guest's declarations.
func (g *Guest) HostDecl(d *types.Decl) *types.Decl { return g.outward.decl(d) }

// HostType returns the host's form of one of the guest's concrete types, or nil if it has none.
func (g *Guest) HostType(t *types.Type) *types.Type { return g.outward.typ(t) }

// IsMeasured reports whether the program has asked for the size of t, or of what holds one.
func (c *Checker) IsMeasured(t *types.Type) bool {
	_, ok := c.sizes[measured{t, tightRules}]
	return ok
}

// A translator finds the declarations and types of one checker in another that has the same sources.
type translator struct {
	from, to *Checker
	types    map[*types.Type]*types.Type
	// declared has the first `indexed` entities of to.
	declared map[declarationKey]*entity
	indexed  int
}

type declarationKey struct {
	parent *entity
	name   string
	at     source.Pos
}

// decl returns nil for what is declared in a body, or made by the checker.
func (x *translator) decl(d *types.Decl) *types.Decl {
	if e := x.entity(x.from.entityOf(d)); e != nil {
		return &e.Decl
	}
	return nil
}

func (x *translator) entity(e *entity) *entity {
	sameKind := func(list []*entity) *entity {
		if i := slices.IndexFunc(list, func(other *entity) bool { return other.Kind == e.Kind }); i >= 0 {
			return list[i]
		}
		return nil
	}
	switch e.parent {
	case nil:
		return x.to.global
	case x.from.core.namespace:
		return sameKind(x.to.coreEntities(e.Name))
	case x.from.std.namespace:
		return sameKind(x.to.builtinEntities(&x.to.std, e.Name))
	case x.from.glsl.namespace:
		return sameKind(x.to.builtinEntities(&x.to.glsl, e.Name))
	}
	if m := e.file.module; m.bindings != nil && e.parent == m.bindings.namespace {
		home := x.to.homeOf(x.to.modules[m.path], e.Name, m.bindings.Index[e.Name])
		return sameKind(home.bindings.namespace.byName[e.Name])
	}
	parent := x.entity(e.parent)
	switch {
	case parent == nil || parent.Kind.IsCallable():
		return nil
	case e.Is(types.Builtin) || e.file.module.bindings != nil:
		return sameKind(parent.byName[e.Name])
	}
	if i := slices.IndexFunc(parent.byName[e.Name], func(other *entity) bool { return other.Span == e.Span }); i >= 0 {
		return parent.byName[e.Name][i]
	}
	// Extensions and the parts of a cbuffer have no name to be found by.
	for ; x.indexed < len(x.to.entities); x.indexed++ {
		other := x.to.entities[x.indexed]
		lazy.Put(&x.declared, declarationKey{other.parent, other.Name, other.Span.Start}, other)
	}
	return x.declared[declarationKey{parent, e.Name, e.Span.Start}]
}

func (x *translator) all(list []*types.Type) []*types.Type {
	result := make([]*types.Type, len(list))
	for i, t := range list {
		result[i] = x.typ(t)
	}
	return result
}

func (x *translator) typ(t *types.Type) (result *types.Type) {
	if known, ok := x.types[t]; ok {
		return known
	}
	switch table, args := x.to.table, x.all(t.Args); {
	case slices.Contains(args, nil):
	case t.Kind == types.Scalar:
		result = table.Scalar(t.Scalar)
	case t.Kind == types.Const:
		result = table.Const(t.Int)
	case t.Kind == types.Directed:
		result = table.Directed(args[0], types.Mode(t.Int))
	case t.Decl == nil:
		result = table.Of(t.Kind, args...)
	default:
		if d := x.decl(t.Decl); d != nil {
			result = table.Declared(d, args)
		}
	}
	lazy.Put(&x.types, t, result)
	return result
}

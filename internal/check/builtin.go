package check

import (
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
	"github.com/slango-lang/slango/lib"
)

// A builtinModule is the part of core, std or glsl that the program has needed so far. Each has a namespace
// of its own, which lies outside the global one, so a program's names hide theirs.
type builtinModule struct {
	module    *module
	namespace *entity
	index     func(key string) []lib.Chunk
	files     map[int]*source.File
	loaded    map[lib.Chunk]bool
}

func (c *Checker) newBuiltinModule(m *module, index func(string) []lib.Chunk) builtinModule {
	return builtinModule{
		module:    m,
		namespace: c.newEntity(types.NamespaceDecl, syntax.Ident{}, nil),
		index:     index,
		files:     map[int]*source.File{},
		loaded:    map[lib.Chunk]bool{},
	}
}

func (c *Checker) initCore() {
	c.core = c.newBuiltinModule(&module{name: "core", isBuiltin: true, isLegacy: true, publicByDefault: true}, lib.Core)
}

func (c *Checker) stdModule() *module {
	if c.std.module == nil {
		c.std = c.newBuiltinModule(&module{name: "std", isBuiltin: true}, lib.Std)
	}
	return c.std.module
}

func (c *Checker) glslModule() *module {
	if c.glsl.module == nil {
		c.glsl = c.newBuiltinModule(&module{name: "glsl", isBuiltin: true}, lib.GLSL)
	}
	return c.glsl.module
}

// loadChunks parses the declarations under one key of a module's index.
func (c *Checker) loadChunks(b *builtinModule, key string) {
	for _, chunk := range b.index(key) {
		if b.loaded[chunk] {
			continue
		}
		b.loaded[chunk] = true
		f := b.files[chunk.File]
		if f == nil {
			f = c.config.Loader.AddBuiltin(lib.File(chunk.File))
			b.files[chunk.File] = f
		}
		c.declareFile(b.module, f.Path, c.config.Loader.ParseBuiltin(f, chunk.Start, chunk.End), b.namespace)
	}
}

// loadExtensions parses the extensions under a key: core's, and std's if any module imports it.
func (c *Checker) loadExtensions(key string) {
	c.loadChunks(&c.core, key)
	if c.std.module != nil {
		c.loadChunks(&c.std, key)
	}
}

func (c *Checker) builtinEntities(b *builtinModule, name string) []*entity {
	if found := b.namespace.byName[name]; found != nil {
		return found
	}
	c.loadChunks(b, name)
	return b.namespace.byName[name]
}

func (c *Checker) coreEntities(name string) []*entity { return c.builtinEntities(&c.core, name) }

// importsStd reports whether the module being checked is another that sees std.
func (c *Checker) importsStd() bool { return c.file.module.imports[c.std.module] }

func (c *Checker) importsGLSL() bool {
	return c.glsl.module != nil && c.file.module.imports[c.glsl.module]
}

// coreEntity returns a declaration that the checker relies on the core to have.
func (c *Checker) coreEntity(name string) *entity { return c.coreEntities(name)[0] }

func (c *Checker) coreType(name string, args ...*types.Type) *types.Type {
	return c.table.Declared(&c.coreEntity(name).Decl, args)
}

func (c *Checker) isCore(d *types.Decl, name string) bool {
	return d != nil && d.Name == name && d.Parent == &c.core.namespace.Decl
}

func (c *Checker) isCoreType(t *types.Type, name string) bool {
	return t.Kind == types.Named && c.isCore(t.Decl, name)
}

// structuralNames are the core structs that hold the members of the types that the checker makes itself.
var structuralNames = [...]string{
	types.Vector: "vector", types.Matrix: "matrix", types.Array: "Array",
	types.Pointer: "Ptr", types.Optional: "Optional", types.Tuple: "Tuple",
}

// headName is the name that the core declares t's members and extensions under, or "".
func headName(t *types.Type) string {
	switch {
	case t.Kind == types.Scalar:
		return t.Scalar.String()
	case t.Kind == types.Named && t.Decl.Is(types.Builtin):
		return t.Decl.Name
	case int(t.Kind) < len(structuralNames):
		return structuralNames[t.Kind]
	}
	return ""
}

// declarationOf returns the struct, class or enum that declares t's members, or nil.
func (c *Checker) declarationOf(t *types.Type) *entity {
	if t.Kind == types.Named {
		return c.entityOf(t.Decl)
	}
	if name := headName(t); name != "" {
		return c.coreEntity(name)
	}
	return nil
}

// declaredType returns the type that a struct, class, enum or interface declares, given its arguments.
func (c *Checker) declaredType(e *entity, args []*types.Type) *types.Type {
	if e.parent == c.core.namespace {
		for kind, name := range structuralNames {
			if name == e.Name {
				return c.table.Of(types.Kind(kind), args...)
			}
		}
		if t := c.spelledType(e.Name); t != nil {
			return t
		}
	}
	return c.table.Declared(&e.Decl, args)
}

// spelledType returns the type that a name such as void, uint, half3 or float4x4 spells, or nil.
func (c *Checker) spelledType(name string) *types.Type {
	n, isNumeric := syntax.ParseNumericName(name)
	switch elem := c.table.Scalar(n.Scalar); {
	case name == "void":
		return c.table.Void
	case !isNumeric:
		return nil
	case n.Rows == 0:
		return elem
	case n.Columns == 0:
		return c.table.Of(types.Vector, elem, c.table.Const(int64(n.Rows)))
	default:
		return c.table.Of(types.Matrix, elem, c.table.Const(int64(n.Rows)), c.table.Const(int64(n.Columns)))
	}
}

func (c *Checker) boolType() *types.Type  { return c.table.Scalar(scalar.Bool) }
func (c *Checker) intType() *types.Type   { return c.table.Scalar(scalar.Int32) }
func (c *Checker) int64Type() *types.Type { return c.table.Scalar(scalar.Int64) }

// pointerTo returns the type `elem*`.
func (c *Checker) pointerTo(elem *types.Type) *types.Type {
	return c.table.Of(types.Pointer, elem, c.table.Const(0), c.table.Const(0), c.coreType("DefaultDataLayout"))
}

func isWritablePointer(t *types.Type) bool {
	return t.Args[1].Kind != types.Const || t.Args[1].Int == 0
}

func isDeclared(t *types.Type, kind types.DeclKind) bool {
	return t.Kind == types.Named && t.Decl.Kind == kind
}

func isEnum(t *types.Type) bool { return isDeclared(t, types.EnumDecl) }

// isAbstract reports a type known only by its constraints.
func isAbstract(t *types.Type) bool { return t.Kind >= types.Param && !t.IsPack() }

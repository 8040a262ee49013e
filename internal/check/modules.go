package check

import (
	"cmp"
	"path"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// module is a primary file and those that it includes.
type module struct {
	name, path string
	// start is its first declaration, where an error that has no better place goes.
	start     source.Span
	isBuiltin bool
	loading   bool
	// isLegacy marks a module that uses no access control, so all of it is public.
	isLegacy        bool
	publicByDefault bool

	// entrance is the module through whose import in the user's own file it came in, and importedAt the import that loaded it.
	entrance   *module
	importedAt source.Span

	included map[string]bool
	// imports are the modules whose names it sees, and exports those that it passes on.
	imports map[*module]bool
	exports []*module
	decls   []*entity // at namespace level, in order
	usings  []*using
	// usingsIn has those by the namespace or type that they stand in.
	usingsIn map[*entity][]*using

	// texts are the files that it was parsed from, with what they #include.
	texts []*source.File
	// key identifies it in a Record. If isVouchedFor, it is checked only on demand, as built-in code is.
	key          recordKey
	isVouchedFor bool
	// effects says whether checking each of decls, and last their redeclarations, has an effect. It is nil if the module is not to be recorded.
	effects []bool

	// attributes are those of its `module` declaration.
	attributes []syntax.Attribute
	// direct are the modules that it imports, in order.
	direct []*module
	// contents lists what it declares in each namespace, in order. A namespace stands where the module first opens it.
	contents map[*entity][]*entity

	// bindings is set if bindgen wrote it, and seenBindings are the modules of that kind whose names it sees.
	bindings     *bindings
	seenBindings []*module
}

// file is one source file of a module.
type file struct {
	module  *module
	path    string
	version syntax.Version
	// isGLSL marks one that has said `#version`.
	isGLSL bool
}

func (m *module) sees(other *module) bool { return m == other || m.imports[other] }

// place notes the order of a declaration in a namespace.
func (m *module) place(e *entity) {
	if _, open := m.contents[e]; open || m.isBuiltin {
		return
	}
	if lazy.Put(&m.contents, e.parent, append(m.contents[e.parent], e)); e.Kind == types.NamespaceDecl {
		m.contents[e] = nil
	}
}

func (m *module) addImport(other *module) {
	if m.imports[other] {
		return
	}
	if lazy.Put(&m.imports, other, true); other.bindings != nil {
		m.seenBindings = append(m.seenBindings, other)
	}
	for _, passed := range other.exports {
		m.addImport(passed)
	}
}

// passesOn reports whether those who import m see another module too.
func (m *module) passesOn(other *module) bool {
	var importer module
	importer.addImport(m)
	return importer.imports[other]
}

// countImports bounds chains of imports and usings, in which each link sees all that came before.
func (c *Checker) countImports(more int, at source.Span) {
	if c.imports += more; c.imports > maxImports {
		diag.Abandon(at, "the program has more than %d imports and usings, with those that others pass on", maxImports)
	}
}

func (c *Checker) parse(filePath string, at source.Span) *syntax.File {
	before, files := c.sink.Errors(), len(c.config.Files.Files())
	tree := c.config.Loader.Parse(filePath, at)
	c.parsed = c.config.Files.Files()[files:]
	c.incomplete = c.incomplete || c.sink.Errors() > before
	return tree
}

// loadModule returns nil if it reported why the module cannot be had. Any more files become part of it.
func (c *Checker) loadModule(filePath string, at source.Span, more ...string) *module {
	if m, seen := c.modules[filePath]; seen {
		if m != nil && m.loading {
			c.sink.Errorf(diag.RecursiveModuleImport, at, "module '%s' imports itself", m.name).
				Helpf("files that depend on each other can form one module, with __include")
			return nil
		}
		return m
	}
	c.modules[filePath] = nil
	before := c.sink.Errors()
	tree := c.parse(filePath, at)
	if tree == nil {
		return nil
	}
	m := &module{name: moduleName(filePath), path: filePath, loading: true, included: map[string]bool{filePath: true}}
	if len(tree.Decls) > 0 {
		m.start.Start = tree.Decls[0].Span().Start
	}
	m.isLegacy = max(tree.Version, c.config.Version) <= syntax.VersionLegacy
	if header := moduleHeader(tree); header != nil && header.Kind == syntax.Implementing {
		d := c.sink.Errorf(diag.PrimaryModuleFileCannotStartWithImplementingDecl, header.At, "this file is only a part of module '%s'", header.Name.Text)
		if c.incomplete = true; at.Start != 0 {
			d.Notef(at, "imported here; import '%s' instead", header.Name.Text)
		}
		return nil
	} else if header != nil {
		m.isLegacy, m.publicByDefault = false, findModifier(header.Modifiers, "public") != nil
		if m.attributes = header.Attributes; header.Name.Text != "" {
			m.name = moduleName(header.Name.Text)
		}
	}
	c.modules[filePath] = m
	if c.file != nil {
		m.entrance, m.importedAt = cmp.Or(c.file.module.entrance, m), at
	}
	if c.declareFile(m, filePath, tree, c.global); tree.Bindings != nil {
		c.declareBindings(m, tree.Bindings)
	}
	for _, other := range more {
		c.joinFile(m, other)
	}
	if m.loading = false; c.sink.Errors() > before {
		c.reportImports(m)
	}
	c.ordered = append(c.ordered, m)
	return m
}

// joinFile makes a file part of a module, unless the module has brought it in already.
func (c *Checker) joinFile(m *module, filePath string) {
	if _, imported := c.modules[filePath]; imported || m.included[filePath] {
		return
	}
	m.included[filePath] = true
	if tree := c.parse(filePath, source.Span{}); tree != nil {
		c.declareFile(m, filePath, tree, c.global)
	}
}

// reportImports marks the import in the user's own file through which a module with errors came in.
func (c *Checker) reportImports(m *module) {
	if first := m.entrance; first != nil {
		c.sink.Errorf(diag.ErrorInImportedModule, first.importedAt, "module '%s' cannot be imported, because of the errors in '%s'", first.name, m.path)
	}
}

// moduleName gives every spelling of a module's name or file one form.
func moduleName(spelling string) string {
	return strings.ReplaceAll(strings.TrimSuffix(path.Base(spelling), ".slang"), "-", "_")
}

func moduleHeader(tree *syntax.File) *syntax.ModuleRefDecl {
	for _, d := range tree.Decls {
		if ref, ok := d.(*syntax.ModuleRefDecl); ok && (ref.Kind == syntax.Module || ref.Kind == syntax.Implementing) {
			return ref
		}
	}
	return nil
}

func (c *Checker) declareFile(m *module, filePath string, tree *syntax.File, namespace *entity) {
	saved := c.context
	c.context = context{file: &file{module: m, path: filePath, version: tree.Version}, scope: &scope{namespace: namespace}, sink: c.config.Sink}
	m.texts, c.parsed = append(m.texts, c.parsed...), nil
	m.isLegacy = m.isLegacy && !tree.UsesVisibility
	c.declareAll(tree.Decls, namespace)
	c.context = saved
}

func (c *Checker) declareAll(decls []syntax.Decl, namespace *entity) {
	for _, d := range decls {
		switch d := d.(type) {
		case *syntax.ModuleRefDecl:
			c.declareModuleRef(d)
		case *syntax.NamespaceDecl:
			c.declareNamespace(d, namespace)
		case *syntax.UsingDecl:
			c.declareUsing(d, namespace)
		case *syntax.RequireCapabilityDecl:
			c.checkCapabilityNames(d.Names)
		case *syntax.ConstraintDecl:
			c.misplaced(d, "a __constraint", namespace)
		default:
			c.declareInNamespace(d, namespace)
		}
	}
}

func (c *Checker) declareInNamespace(d syntax.Decl, namespace *entity) {
	if e := c.declare(d, namespace); e != nil {
		namespace.addMember(e)
		c.forEachUnscoped(e, namespace.addName)
		c.file.module.place(e)
		c.file.module.decls = append(c.file.module.decls, e)
	}
}

func (c *Checker) declareNamespace(d *syntax.NamespaceDecl, parent *entity) {
	for _, m := range d.Modifiers {
		if m.Name.Text == "internal" || m.Name.Text == "private" {
			c.sink.Errorf(diag.InvalidVisibilityModifierOnTypeOfDecl, m.Name.At, "a namespace cannot be '%s'", m.Name.Text)
		}
	}
	var namespace *entity
	for _, e := range parent.byName[d.Name.Text] {
		if e.Kind == types.NamespaceDecl {
			namespace = e
		}
	}
	if namespace == nil {
		namespace = c.newEntity(types.NamespaceDecl, d.Name, parent)
		if !d.IsFile {
			parent.addName(namespace)
		}
	}
	c.file.module.place(namespace)
	outer := c.scope
	c.scope = &scope{parent: outer, namespace: namespace}
	c.declareAll(d.Members, namespace)
	c.scope = outer
}

func (c *Checker) declareModuleRef(d *syntax.ModuleRefDecl) {
	m, before := c.file.module, c.sink.Errors()
	defer func() { c.incomplete = c.incomplete || c.sink.Errors() > before }()
	switch d.Kind {
	case syntax.Import:
		if other := c.importModule(d); other != nil {
			seen := len(m.imports)
			m.addImport(other)
			c.countImports(len(m.imports)-seen, d.Name.At)
			m.direct = append(m.direct, other)
			if findModifier(d.Modifiers, "__exported") != nil {
				m.exports = append(m.exports, other)
			}
		}
	case syntax.Include:
		m.isLegacy = false
		c.includeFile(d)
	}
}

// findFile tries a name as written, and an unquoted one with hyphens for its underscores too.
func (c *Checker) findFile(d *syntax.ModuleRefDecl) (string, bool) {
	name := d.Name.Text
	if !d.Quoted || path.Ext(name) != ".slang" {
		name += ".slang"
	}
	if found, ok := c.config.Loader.Find(name, c.file.path); ok {
		return found, true
	}
	return c.config.Loader.Find(strings.ReplaceAll(name, "_", "-"), c.file.path)
}

func (c *Checker) importModule(d *syntax.ModuleRefDecl) *module {
	found, ok := c.findFile(d)
	switch name := d.Name.Text; {
	case ok && (name != "std" || found != c.file.module.path):
		return c.loadModule(found, d.Name.At)
	case d.Quoted && path.Ext(name) == ".h":
		return c.importHeader(d.Name)
	case name == "std":
		return c.stdModule()
	case name == "core":
		return nil
	case name == "glsl" || name == syntax.GLSLSource:
		c.file.isGLSL = c.file.isGLSL || name == syntax.GLSLSource
		return c.glslModule()
	}
	c.missingFile(d)
	return nil
}

func (c *Checker) missingFile(d *syntax.ModuleRefDecl) {
	if c.refuseMissing(d.Name.At, d.Name.Text, missingModule(d.Name.Text)) {
		return
	}
	missing := c.sink.Errorf(diag.CannotOpenFile, d.Name.At, "cannot find the file '%s.slang'", strings.TrimSuffix(d.Name.Text, ".slang")).
		Helpf("it must be beside this file, or in a folder given with -I")
	suggest(missing, d.Name.Text, []string{"std"})
}

func (c *Checker) includeFile(d *syntax.ModuleRefDecl) {
	m := c.file.module
	found, ok := c.findFile(d)
	if !ok {
		c.missingFile(d)
		return
	}
	if m.included[found] {
		return
	}
	m.included[found] = true
	tree := c.parse(found, d.Name.At)
	if tree == nil {
		return
	}
	switch header := moduleHeader(tree); {
	case header == nil:
		c.sink.Errorf(diag.IncludedFileMissingImplementing, d.Name.At, "the included file must start with 'implementing %s;'", m.name)
	case header.Kind == syntax.Module:
		c.sink.Errorf(diag.IncludedFileMissingImplementingDoYouMeanImport, d.Name.At, "the included file is a module of its own").
			Helpf("use 'import'")
	case !strings.EqualFold(moduleName(header.Name.Text), m.name) && !strings.EqualFold(moduleName(header.Name.Text), moduleName(m.path)):
		c.sink.Errorf(diag.IncludedFileDoesNotImplementCurrentModule, d.Name.At, "the included file implements '%s', not '%s'", header.Name.Text, m.name).
			Notef(header.At, "it says so here")
	case tree.Version != c.file.version && tree.Version != c.config.Version:
		c.sink.Errorf(diag.LanguageVersionDiffersFromIncludingModule, header.At, "this file states another version of the language than its module").
			Notef(d.Name.At, "it is included here")
	default:
		if path.Ext(header.Name.Text) == ".slang" {
			c.sink.Warnf(diag.ModuleImplementationHasFileExtension, header.Name.At, "the name of a module has no '.slang'")
		}
		text := c.config.Files.File(header.At.Start)
		c.sink.InheritPolicy(source.Span{Start: text.Base, End: text.End()}, d.Name.At.Start)
		c.declareFile(m, found, tree, c.global)
	}
}

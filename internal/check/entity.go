package check

import (
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// progress is the state of one lazily resolved fact.
type progress uint8

const (
	unresolved progress = iota
	resolving
	resolved
)

// entity is a declaration with the facts learned about it so far.
type entity struct {
	types.Decl
	syntax syntax.Decl // nil for generic parameters and what the checker makes
	param  *syntax.GenericParam
	file   *file
	parent *entity
	// scope is where the header is resolved; it holds the entity's own generic parameters.
	scope *scope
	// inside is the scope of an aggregate's or namespace's members.
	inside *scope

	params  []*entity // own generic parameters, without an interface's This
	members []*entity
	byName  map[string][]*entity

	env        *env
	visibility visibility
	// supersededBy is the definition of a function that this only declares.
	supersededBy *entity
	// isWitness says that the entity meets some requirement.
	isWitness bool
	// isRenamed says that an associated type is among its interface's requirements.renamed.
	isRenamed bool

	typeState, valueState, bodyState progress
	// slot is a field's place among the fields.
	slot int32
	// typ is a variable's or property's type, an alias's or extension's target, or an enum's tag type.
	typ *types.Type
	// tag is an enum case's value, and position its place among the members.
	tag      *types.Type
	position int
	// value is a variable's initializer.
	value typed.Expr
	// defaultArg is a generic parameter's default.
	defaultArg *types.Type
	// declaredIn is the function of a static local.
	declaredIn *body
	signature  *signature
	body       *typed.Func

	// unlinked is an extern constant with no definition, on which the entity's type or constant value depends.
	unlinked *entity

	// block is the struct of a cbuffer's variable.
	block *entity

	diff      *diffFacts
	aggregate *aggregate
}

// aggregate holds the facts that only types and extensions have.
type aggregate struct {
	self   *types.Type
	fields []*entity
	// ordinaryFields counts those that are no bit fields.
	ordinaryFields int

	basesState   progress
	bases        []base
	baseStruct   *types.Type
	baseStructAt source.Span
	// height is the longest chain of bases.
	height int
	// provides memoizes Checker.provides.
	provides []provided
	// selected memoizes the searches of a tall one, which have taken searchSteps.
	selected    map[interfaceKey][]provided
	searchSteps int

	// constrains says that an interface has a __constraint, or a where clause on an associated type.
	constrains   bool
	requirements requirements

	witnesses  map[witnessKey]*witness
	memberwise *entity
	// stored marks the generic parameters that a struct holds by value.
	storedState progress
	stored      []bool
	// uniform says that all fields have one visibility.
	uniformState progress
	uniform      bool
	lambda       *lambda
	// variable is the one that holds a cbuffer's struct.
	variable *entity
}

func (c *Checker) entityOf(d *types.Decl) *entity { return c.entities[d.ID] }

func (c *Checker) newEntity(kind types.DeclKind, name syntax.Ident, parent *entity) *entity {
	e := &entity{Decl: types.Decl{Kind: kind, Name: name.Text, Span: name.At}, file: c.file, parent: parent, scope: c.scope}
	c.table.Number(&e.Decl)
	c.entities = append(c.entities, e)
	if parent != nil {
		e.Parent, e.Generics = &parent.Decl, parent.Generics
	}
	if c.file != nil && c.file.module.isBuiltin {
		e.Flags |= types.Builtin
	}
	return e
}

func (e *entity) addMember(m *entity) {
	if e.Kind != types.NamespaceDecl {
		m.position = len(e.members)
		e.members = append(e.members, m)
	}
	e.addName(m)
}

func (e *entity) addName(m *entity) {
	if m.Name == "" || m.Is(types.Transparent) {
		return
	}
	lazy.Put(&e.byName, m.Name, append(e.byName[m.Name], m))
}

func (e *entity) isType() bool {
	return e.Kind >= types.StructDecl && e.Kind <= types.TypeParamDecl && e.Kind != types.ExtensionDecl
}

// isOverloadable reports the kinds of which several may share a name.
func (e *entity) isOverloadable() bool { return e.Kind.IsCallable() || e.Kind == types.SubscriptDecl }

func (e *entity) isAccessor() bool { return e.Kind >= types.GetDecl }

// owner is the type or extension that e is a member of, or nil. An accessor counts as its property.
func (e *entity) owner() *entity {
	parent := e.parent
	if e.isAccessor() {
		parent = parent.parent
	}
	if parent != nil && parent.aggregate != nil {
		return parent
	}
	return nil
}

// needsReceiver reports a member that is used on a value.
func (e *entity) needsReceiver() bool {
	switch e.Kind {
	case types.FieldDecl:
		return true
	case types.FuncDecl, types.PropertyDecl, types.SubscriptDecl, types.DeinitDecl, types.GetDecl, types.SetDecl, types.RefDecl:
		return e.owner() != nil && !e.Is(types.Static)
	}
	return false
}

func (e *entity) accessor(kind types.DeclKind) *entity {
	for _, m := range e.members {
		if m.Kind == kind {
			return m
		}
	}
	return nil
}

func (e *entity) hasBody() bool {
	f, ok := e.syntax.(*syntax.FuncDecl)
	return ok && f.Body != nil || e.body != nil
}

func (e *entity) modifiers() []syntax.Modifier {
	if e.syntax == nil {
		return nil
	}
	return e.syntax.Head().Modifiers
}

func (e *entity) modifier(name string) *syntax.Modifier { return findModifier(e.modifiers(), name) }

func findModifier(list []syntax.Modifier, name string) *syntax.Modifier {
	for i := range list {
		if list[i].Name.Text == name {
			return &list[i]
		}
	}
	return nil
}

func (e *entity) attribute(name string) *syntax.Attribute {
	if e.syntax == nil {
		return nil
	}
	list := e.syntax.Head().Attributes
	for i := range list {
		if list[i].Name.Text == name {
			return &list[i]
		}
	}
	return nil
}

// describe names an entity's kind for messages.
func (e *entity) describe() string {
	if e.Kind == types.GlobalDecl && e.Is(types.Constant) {
		return "constant"
	}
	return [...]string{
		"namespace", "struct", "class", "enum", "interface", "extension", "type alias", "associated type",
		"generic parameter", "generic parameter", "enum case", "field", "variable", "property", "subscript",
		"function", "initializer", "destructor", "copy initializer", "accessor", "accessor", "accessor",
	}[e.Kind]
}

func withArticle(noun string) string {
	switch noun[0] {
	case 'a', 'e', 'i':
		return "an " + noun
	}
	return "a " + noun
}

// displayName is an entity's name in messages.
func displayName(e *entity) string {
	switch {
	case e.Kind == types.SubscriptDecl:
		return "[]"
	case e.Kind == types.InitDecl && e.parent.Name != "":
		return e.parent.Name
	}
	return e.Name
}

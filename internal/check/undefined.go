package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
	"github.com/slango-lang/slango/lib"
)

func (c *Checker) undefined(x *syntax.Name) {
	if feature := c.missingGlobal(x.Text); feature != "" && c.declaringModule(x.Text) == nil {
		c.refuseMissing(x.At, x.Text, feature)
		return
	}
	d := c.sink.Errorf(diag.UndefinedIdentifier, x.At, "undefined identifier '%s'", x.Text)
	if c.sink != c.config.Sink || c.sink.Errors() > maxSuggestions || c.explainOmission(d, x.Text) {
		return
	}
	if elsewhere := c.declaringModule(x.Text); elsewhere != nil {
		d.Helpf("module '%[1]s' declares it: add 'import %[1]s;'", elsewhere.name)
		return
	}
	if !c.importsStd() && lib.Std(x.Text) != nil {
		d.Helpf("module 'std' declares it: add 'import std;'")
		return
	}
	if !c.importsGLSL() && lib.GLSL(x.Text) != nil {
		d.Helpf("module 'glsl' declares it: add 'import glsl;'")
		return
	}
	if x.Text == "move" || x.Text == "forget" {
		d.Helpf("did you mean '__%s'?", x.Text)
		return
	}
	if x.Text == "NULL" {
		d.Helpf("did you mean 'nullptr'?")
		return
	}
	suggest(d, x.Text, c.namesInScope())
}

// maxSuggestions bounds the errors that get a search for a similar name, which reads every name in scope.
const maxSuggestions = 50

func suggest(d *diag.Diagnostic, name string, candidates []string) {
	if similar := diag.Suggest(name, slices.Values(candidates)); similar != "" {
		d.Helpf("did you mean '%s'?", similar)
	}
}

// namesInScope lists what a misspelled name might have meant, nearest first.
func (c *Checker) namesInScope() []string {
	var names []string
	for s := c.scope; s != nil; s = s.parent {
		for _, b := range s.bindings {
			names = append(names, b.name)
		}
		switch {
		case s.generics != nil:
			names = appendNames(names, s.generics.params)
		case s.members != nil:
			names = append(names, c.memberNames(c.selfType(s.members))...)
		case s.namespace != nil:
			names = append(names, c.namespaceNames(s.namespace)...)
		}
	}
	names = append(names, "bool", "int", "uint", "float", "double", "float2", "float3", "float4", "float4x4", "void")
	builtin := lib.CoreKeys()
	if c.importsStd() {
		builtin = append(lib.StdKeys(), builtin...)
	}
	return append(names, slices.DeleteFunc(builtin, func(key string) bool { return !isIdentifier(key) })...)
}

func appendNames(names []string, entities []*entity) []string {
	for _, e := range entities {
		names = append(names, e.Name)
	}
	return names
}

func (c *Checker) namespaceNames(namespace *entity) []string {
	var names []string
	for name, entities := range namespace.byName {
		if c.file.module.sees(entities[0].file.module) {
			names = append(names, name)
		}
	}
	if namespace == c.global {
		names = c.appendBoundNames(names)
	}
	slices.Sort(names)
	return names
}

// memberNames lists what a misspelled member might have meant.
func (c *Checker) memberNames(t *types.Type) []string {
	var names []string
	for _, b := range c.boundsFor(t, interfaceKey{}) {
		names = appendNames(names, c.entityOf(b.iface.Decl).members)
	}
	for ; t != nil && c.declarationOf(t) != nil; t = c.baseStruct(t) {
		names = appendNames(names, c.declarationOf(t).members)
		for key := range c.extensions.byKey {
			if key.head == headOf(t) {
				names = append(names, key.member)
			}
		}
		for key := range c.extensions.plainMembers {
			if headOf(key.typ) == headOf(t) {
				names = append(names, key.name)
			}
		}
	}
	slices.Sort(names)
	return names
}

func (c *Checker) noMember(t *types.Type, name syntax.Ident) *operand {
	if optional := c.selectBounds(c.optionalBounds(t), t, interfaceKey{member: name.Text}); optional != nil {
		b := optional[0]
		c.sink.Errorf(diag.RequiredConstraintIsNotChecked, name.At, "'%s' has '%s' only if it conforms to '%s'", t, name.Text, b.iface).
			Helpf("test it first with 'if (%s is %s)'", t, b.iface)
		return c.bad(name.At)
	}
	if c.refuseMissing(name.At, name.Text, missingMember(t, name.Text)) {
		return c.bad(name.At)
	}
	d := c.sink.Errorf(diag.NoMemberOfNameInType, name.At, "'%s' has no member '%s'", t, name.Text)
	if c.noteUnmetExtension(d, t, name.Text); t.Kind == types.Param {
		d.Notef(t.Decl.Span, "a generic parameter has only the members that its constraints give it")
	}
	if c.sink == c.config.Sink && c.sink.Errors() <= maxSuggestions {
		suggest(d, name.Text, c.memberNames(t))
	}
	return c.bad(name.At)
}

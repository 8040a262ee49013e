package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
	"github.com/slango-lang/slango/lib"
)

func (c *Checker) name(x *syntax.Name) *operand {
	switch x.Text {
	case "this":
		return c.this(x.At)
	case "This":
		if c.lookup(x.Text, c.scope).members != nil {
			break
		}
		if owner := c.enclosingAggregate(); owner != nil {
			return c.typeOperand(c.selfType(owner), x.At)
		}
		return c.errorf(diag.ThisTypeOutsideOfTypeDecl, x.At, "'This' has a meaning only inside a type")
	}
	from := c.scope
	for x.Global && from.parent != nil {
		from = from.parent
	}
	switch meant := c.lookup(x.Text, from); {
	case meant.local != nil:
		return c.useLocal(meant.local, x.At)
	case meant.spelled != nil:
		return c.typeOperand(meant.spelled, x.At)
	case meant.members != nil:
		return c.useMembers(meant.members, nil, x.At)
	case c.isInOptional() && (x.Text == "hasValue" || x.Text == "value"):
		return c.selectMember(c.this(x.At), ".", syntax.Ident{Text: x.Text, At: x.At}, x.At)
	case x.Text == "none":
		return c.valueOf(&typed.Default{Node: node(c.table.None, x.At)})
	case x.Text == "nullptr":
		return c.valueOf(&typed.Default{Node: node(c.table.NullPtr, x.At)})
	}
	c.undefined(x)
	return c.bad(x.At)
}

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

func (c *Checker) enclosingAggregate() *entity {
	for s := c.scope; s != nil; s = s.parent {
		if s.members != nil {
			return s.members
		}
		if e := s.generics; e != nil && e.Kind == types.InterfaceDecl {
			return e
		}
	}
	return nil
}

// isInOptional reports an extension of Optional, whose built-in members lookup does not find.
func (c *Checker) isInOptional() bool {
	owner := c.enclosingAggregate()
	return owner != nil && c.selfType(owner).Kind == types.Optional
}

func (c *Checker) this(at source.Span) *operand {
	if x := c.receiver(at); x != nil {
		return x
	}
	if c.enclosingAggregate() != nil {
		return c.errorf(diag.StaticRefToThis, at, "there is no 'this' in static code")
	}
	return c.errorf(diag.ThisExpressionOutsideOfTypeDecl, at, "'this' has a meaning only inside a type")
}

// receiver returns `this`, or nil in static code.
func (c *Checker) receiver(at source.Span) *operand {
	if c.body == nil {
		return nil
	}
	switch function := c.body.function(); {
	case function.this != nil:
		return c.useLocal(function.this, at)
	case function == c.body && function.entity.Kind == types.FieldDecl:
		return c.placeOf(&typed.Self{Node: node(c.selfType(function.entity.parent), at)}, "a field's default only reads other fields")
	}
	return nil
}

func (c *Checker) useLocal(l *local, at source.Span) *operand {
	if l.constant != nil {
		return c.constantPlace(l.constant, at, l.whyImmutable)
	}
	var x *operand
	if l.body == c.body {
		x = c.placeOf(&typed.Var{Node: node(l.Type, at), Local: &l.Local}, l.whyImmutable)
	} else {
		x = c.capture(l, c.body, at)
	}
	if x.opening = l.opening; x.opening == nil {
		x.opening = &l.Local
	}
	return x
}

// constantPlace returns the value of a named constant at a use.
func (c *Checker) constantPlace(constant typed.Expr, at source.Span, whyImmutable string) *operand {
	if literal, ok := constant.(*typed.Literal); ok {
		return c.placeOf(&typed.Literal{Node: node(literal.T, at), Bits: literal.Bits}, whyImmutable)
	}
	return c.placeOf(c.symbolic(constant.(*typed.Symbolic).Value, constant.Type(), at), whyImmutable)
}

// useMembers turns what lookup found into an operand. Functions wait for their arguments, and
// generic types for theirs.
func (c *Checker) useMembers(found []member, receiver *operand, at source.Span) *operand {
	x := &operand{mode: membersOperand, at: at, members: found, receiver: receiver}
	if slices.ContainsFunc(found, func(m member) bool { return m.isOverloadable() || len(m.params) > 0 }) {
		return x
	}
	return c.single(x)
}

// single settles on one meaning for a name that is not being called or given arguments.
func (c *Checker) single(x *operand) *operand {
	if x.mode != membersOperand {
		return x
	}
	found := x.members
	if slices.ContainsFunc(found, func(m member) bool { return m.isOverloadable() }) {
		if found = slices.DeleteFunc(slices.Clone(found), func(m member) bool { return m.isOverloadable() }); len(found) == 0 {
			return x
		}
	}
	if plain := slices.DeleteFunc(slices.Clone(found), func(m member) bool { return len(m.params) > 0 }); len(plain) > 0 {
		found = plain
	}
	m, ok := c.bestMember(found, x.at)
	if !ok {
		return c.bad(x.at)
	}
	if len(m.params) == 0 {
		return c.useMember(m, x.receiver, x.at)
	}
	if c.isInside(m.entity) {
		return c.typeOperand(c.typeNamed(m, c.table.Identity(&m.Decl)), x.at)
	}
	return c.instantiate(m, nil, false, x.at)
}

func (c *Checker) bestMember(found []member, at source.Span) (member, bool) {
	best, tied := found[0], false
	compare := func(a, b member) int {
		if order := boolOrder(c.isVisible(a.entity), c.isVisible(b.entity)); order != 0 {
			return order
		}
		if order := c.compareHomes(a, b); order != 0 {
			return order
		}
		if order := boolOrder(!a.Is(types.Extern), !b.Is(types.Extern)); order != 0 {
			return order
		}
		return a.distance - b.distance
	}
	for _, m := range found[1:] {
		if order := compare(m, best); order < 0 {
			best, tied = m, false
		} else if order == 0 && !c.sameMeaning(m, best) {
			tied = true
		}
	}
	if tied {
		d := c.sink.Errorf(diag.AmbiguousReference, at, "'%s' is ambiguous", best.Name)
		for _, m := range found {
			d.Notef(m.Span, "it could be this %s", m.describe())
		}
		return best, false
	}
	return best, c.checkUse(best.entity, at)
}

// sameMeaning reports two members that a program cannot tell apart. A conflict between declarations of
// one scope counts too, since it is reported where they stand.
func (c *Checker) sameMeaning(a, b member) bool {
	if a.parent == b.parent && a.file.module == b.file.module && slices.Equal(a.outer, b.outer) {
		return true
	}
	if a.isType() && b.isType() && len(a.params)+len(b.params) == 0 {
		return c.canon(c.typeNamed(a, a.outer)) == c.canon(c.typeNamed(b, b.outer))
	}
	// Requirements of one name in unrelated interfaces are met by one member.
	return a.Is(types.Requirement) && b.Is(types.Requirement) && a.Kind == b.Kind && a.Kind != types.AssociatedTypeDecl
}

// typeNamed returns the type that an entity stands for under the given arguments.
func (c *Checker) typeNamed(m member, args []*types.Type) *types.Type {
	switch m.Kind {
	case types.TypeParamDecl:
		return c.table.Param(&m.Decl)
	case types.AssociatedTypeDecl:
		return c.table.Projection(&m.Decl, args)
	case types.AliasDecl:
		t := c.typeOf(m.entity)
		c.dependOn(m.unlinked)
		return c.table.Apply(t, args)
	case types.InterfaceDecl:
		return c.table.Declared(&m.Decl, args[:len(m.Generics)-1])
	}
	if definition := c.linkedDefinition(m.entity); definition != nil {
		return c.typeNamed(member{entity: definition}, args)
	}
	return c.declaredType(m.entity, args)
}

// useMember returns the operand for a member that takes no arguments.
func (c *Checker) useMember(m member, receiver *operand, at source.Span) *operand {
	switch m.Kind {
	case types.NamespaceDecl:
		return &operand{mode: namespaceOperand, at: at, namespace: m.entity}
	case types.ValueParamDecl:
		t, value := c.typeOf(m.entity), c.table.Param(&m.Decl)
		if m.Is(types.IsPack) {
			t = c.table.Repeat(t, value)
		}
		return c.valueOf(c.symbolic(value, t, at))
	case types.EnumCaseDecl:
		return c.useEnumCase(m, at)
	case types.GlobalDecl:
		c.notePrecise(m.modifiers())
		return c.useFlexible(m, c.useGlobal(m, receiver, at))
	case types.FieldDecl:
		c.notePrecise(m.modifiers())
		return c.useFlexible(m, c.useField(m, c.receiverFor(m, receiver, at), at))
	case types.PropertyDecl:
		return c.useAccessors(&candidate{member: m, args: m.outer}, receiver, at)
	}
	t := c.typeNamed(m, m.outer)
	erased := c.erase(t)
	if erased == nil {
		return c.dependsOnConcreteType(m.entity, t, at)
	}
	x := c.typeOperand(erased, at)
	if t.HasOpened() {
		if x.receiver, x.exact = receiver, t; receiver != nil {
			x.opening = receiver.opening
		}
	}
	return x
}

// receiverFor returns the value that a member is used on, as the type that declares it; or nil for a static member.
func (c *Checker) receiverFor(m member, written *operand, at source.Span) *operand {
	if !m.needsReceiver() {
		return nil
	}
	x := written
	if buffer := m.owner().aggregate.variable; buffer != nil && (x == nil || x.typ.Decl != m.Parent) && m.implicit != m.parent {
		m.entity = buffer
		return c.pointee(c.useMember(m, written, at))
	}
	if x == nil && m.implicit != nil && m.implicit == c.enclosingAggregate() {
		x = c.receiver(at)
	}
	if x == nil {
		c.sink.Errorf(diag.StaticRefToNonStaticMember, at, "'%s' is not static, so it needs a value to be used on", m.Name).
			Notef(m.Span, "it is declared here")
		return c.bad(at)
	}
	for range m.upcasts {
		x = c.basePart(x)
	}
	return x
}

func (c *Checker) basePart(x *operand) *operand {
	if x.isBad() {
		return x
	}
	return c.partOf(x, &typed.Field{Node: node(c.baseStruct(x.typ), x.at), X: x.expr})
}

func (c *Checker) isDerivedFrom(t, ancestor *types.Type) bool {
	for t != nil && t != ancestor {
		t = c.baseStruct(t)
	}
	return t != nil
}

// upcast returns the part of x that is an ancestor, or x if its type has no such ancestor.
func (c *Checker) upcast(x *operand, ancestor *types.Type) *operand {
	if c.isDerivedFrom(x.typ, ancestor) {
		for x.typ != ancestor {
			x = c.basePart(x)
		}
	}
	return x
}

func (c *Checker) fieldIndex(field *entity) int {
	owner := field.parent
	if c.resolveBases(owner); owner.aggregate.baseStruct != nil {
		return int(field.slot) + 1
	}
	return int(field.slot)
}

func (c *Checker) useField(m member, whole *operand, at source.Span) *operand {
	if whole.isBad() {
		return whole
	}
	t := c.table.Apply(c.typeOf(m.entity), m.outer)
	x := c.partOf(whole, c.fold(&typed.Field{Node: node(t, at), X: whole.expr, Index: c.fieldIndex(m.entity)}))
	if m.parent.Kind == types.ClassDecl {
		x.isPlace, x.whyImmutable = true, ""
	}
	if m.Is(types.Constant) {
		x.whyImmutable = "'" + m.Name + "' is a constant field"
	}
	return x
}

func (c *Checker) useGlobal(m member, receiver *operand, at source.Span) *operand {
	if definition := c.linkedDefinition(m.entity); definition != nil {
		m.entity = definition
	} else if isUnlinkedConstant(m.entity) {
		return c.useUnlinkedConstant(m, at)
	}
	defer func() { c.dependOn(m.unlinked) }()
	why := ""
	switch {
	case m.Is(types.Constant):
		why = "'" + m.Name + "' is a constant"
	case m.Is(types.ShaderParameter) && m.modifier("out") == nil:
		why = "'" + m.Name + "' is a shader parameter; a global variable is declared 'static'"
	}
	if !m.Is(types.Constant|types.ShaderParameter|types.Builtin) && c.config.Target.Target != shader.Host {
		c.noteEffect() // the search for variables that are read but never set has to see all that name one
	}
	if !m.Is(types.Constant) && c.body != nil {
		c.body.notConstant = at
	}
	t := c.table.Apply(c.typeOf(m.entity), m.outer)
	global := &typed.Global{Node: node(t, at), Ref: c.table.Ref(&m.Decl, m.outer)}
	if global.Ref.HasOpened() {
		if global.T = c.erase(t); receiver == nil || global.T == nil {
			return c.errorf(diag.CannotSpecializeGenericWithExistential, at, "'%s' depends on the concrete type, which is not known here", m.Name)
		}
		global.This = receiver.expr
	} else if constant := c.constantMember(m, t, at); constant != nil {
		return c.placeOf(constant, why)
	}
	return c.placeOf(global, why)
}

// useAccessors returns the place or value that a property or a resolved subscript gives.
func (c *Checker) useAccessors(k *candidate, written *operand, at source.Span) *operand {
	receiver := c.receiverFor(k.member, written, at)
	if receiver != nil && receiver.isBad() {
		return receiver
	}
	t := c.table.Apply(c.typeOf(k.entity), k.args)
	access := &typed.Accessor{Node: node(c.erase(t), at), Args: k.converted}
	if access.T == nil {
		return c.dependsOnConcreteType(k.entity, t, at)
	}
	if receiver != nil {
		access.This = receiver.expr
	} else if written != nil && c.table.Ref(&k.Decl, k.args).HasOpened() {
		access.This = written.expr
	}
	var writer *entity
	for _, a := range k.members {
		switch ref := c.table.Ref(&a.Decl, k.args); a.Kind {
		case types.GetDecl:
			access.Get = ref
			if this := c.signatureOf(a).This; this != nil && this.Mode == types.InOut && !c.requireMutable(receiver, diag.MutatingMethodOnImmutableValue, "use the mutating getter of '"+k.Name+"'") {
				return c.bad(at)
			}
		case types.SetDecl:
			access.Set, writer = ref, a
		case types.RefDecl:
			access.Ref = ref
			if writer == nil {
				writer = a
			}
		}
	}
	x := c.accessedPlace(k, writer, receiver, access)
	if written != nil && (t.HasOpened() || c.isCoreType(written.typ, "DifferentialPair")) {
		x.opening = written.opening
	}
	return x
}

// accessedPlace returns a property or subscript as a place, which writer, if there is one, may change.
func (c *Checker) accessedPlace(k *candidate, writer *entity, receiver *operand, access *typed.Accessor) *operand {
	switch {
	case writer == nil:
		return c.placeOf(access, "'"+displayName(k.entity)+"' has no 'set' accessor")
	case writer.Kind == types.RefDecl && writer.attribute("constref") != nil:
		return c.placeOf(access, "'"+displayName(k.entity)+"' only lends its value for reading")
	case receiver == nil || writer.attribute("nonmutating") != nil || k.attribute("nonmutating") != nil || receiver.typ.IsClass():
		return c.placeOf(access, "")
	case !receiver.isPlace:
		return c.placeOf(access, "it is part of a temporary value")
	}
	return c.partOf(receiver, access)
}

func (c *Checker) dependsOnConcreteType(e *entity, t *types.Type, at source.Span) *operand {
	c.sink.Errorf(diag.Unsupported, at, "'%s' is not supported on an interface-typed value, because its signature has '%s', which depends on the concrete type", displayName(e), t).
		Helpf("move the call into a generic function, and pass the value to that")
	return c.bad(at)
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

package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// The declarations that follow C's rules.

func isCRecord(t *types.Type) bool {
	return isDeclared(t, types.StructDecl) && t.Decl.Is(types.CLinkage)
}

func isCEnum(t *types.Type) bool { return isEnum(t) && t.Decl.Is(types.CLinkage) }

func (e *entity) isCRecord() bool { return e.Kind == types.StructDecl && e.Is(types.CLinkage) }

func (e *entity) isUnion() bool { return e.isCRecord() && e.modifier(syntax.UnionModifier) != nil }

func (e *entity) hasNoDefaults() bool {
	return !slices.ContainsFunc(e.aggregate.fields, func(f *entity) bool { return f.syntax.(*syntax.VarDecl).Init != nil })
}

// isCFunction reports a function that C defines.
func (e *entity) isCFunction() bool {
	return e.Kind == types.FuncDecl && e.Is(types.CLinkage) && !e.hasBody()
}

// isCVariable reports a variable that C defines.
func (e *entity) isCVariable() bool {
	d, ok := e.syntax.(*syntax.VarDecl)
	return ok && e.Kind == types.GlobalDecl && e.Is(types.CLinkage) && e.Is(types.Static) && !e.Is(types.Exported|types.GroupShared) && d.Init == nil &&
		(e.modifier("static") == nil || e.Is(types.Extern))
}

// isOpaque reports a C struct whose fields are not declared, or an array of them.
func (c *Checker) isOpaque(t *types.Type) bool {
	for t.Kind == types.Array {
		t = t.Elem()
	}
	return isCRecord(t) && !c.entityOf(t.Decl).syntax.(*syntax.AggregateDecl).HasBody
}

func (c *Checker) reportOpaque(t *types.Type, name syntax.Ident) {
	c.sink.Errorf(diag.IncompleteCType, name.At, "the fields of '%s' are not declared, so there is no value of it", t).Helpf("use a pointer to it")
}

// Linkage implements typed.Foreigners.
func (c *Checker) Linkage(d *types.Decl) typed.Linkage {
	e := c.entityOf(d)
	text := func(attribute string, i int) string {
		if a := e.attribute(attribute); a != nil && i < len(a.Args) {
			if literal, ok := a.Args[i].(*syntax.StringLiteral); ok {
				return literal.Value
			}
		}
		return ""
	}
	return typed.Linkage{Symbol: cmp.Or(text("CName", 0), text("DllImport", 1), d.Name), Library: text("DllImport", 0), IsExternal: e.isCVariable()}
}

// CLayout implements typed.Foreigners.
func (c *Checker) CLayout(t *types.Type) *typed.CLayout {
	if !isCRecord(t) || !c.entityOf(t.Decl).statesLayout() {
		return nil
	}
	return c.layOutAsC(t)
}

// layOutAsC returns nil if some field has no size.
func (c *Checker) layOutAsC(t *types.Type) *typed.CLayout {
	e := c.entityOf(t.Decl)
	record, isPacked := typed.CRecord{IsUnion: e.isUnion(), Stated: c.statedAlignment(e, "CAlign"), UnnamedBitsAlign: c.config.UnnamedBitsAlign}, false
	if a := e.attribute("CPacked"); a != nil {
		record.MaxAlign, isPacked = c.statedAlignment(e, "CPacked"), len(a.Args) == 0
	}
	for _, field := range c.Fields(t) {
		m, f := c.measureOf(field.Type, shader.CRules), c.entityOf(field.Decl)
		if !m.isKnown() {
			return nil
		}
		record.Members = append(record.Members, typed.CMember{
			Size: m.Size, Align: m.Align, Stated: c.statedAlignment(f, "CAlign"),
			IsBits: field.IsBits, IsNamed: f.Name != "", Bits: int64(field.Bits), IsPacked: isPacked || f.attribute("CPacked") != nil,
		})
	}
	return record.Layout()
}

func (e *entity) statesLayout() bool {
	states := func(e *entity) bool {
		return isBitField(e) || e.attribute("CPacked") != nil || e.attribute("CAlign") != nil
	}
	return e.isUnion() || states(e) || slices.ContainsFunc(e.aggregate.fields, states)
}

const maxCAlignment = 1 << 28

func isAlignment(n int64) bool { return n > 0 && n <= maxCAlignment && n&(n-1) == 0 }

// statedAlignment returns the argument of an attribute, or zero.
func (c *Checker) statedAlignment(e *entity, attribute string) int64 {
	if a := e.attribute(attribute); a != nil {
		if n := int64(c.smallConstant(e, a.Args, 0)); isAlignment(n) {
			return n
		}
	}
	return 0
}

// measureCRecord gives false for a type that is not one, or whose layout the rules decide.
func (c *Checker) measureCRecord(t *types.Type, rules shader.Rules) (measure, bool) {
	switch {
	case !isCRecord(t):
		return measure{}, false
	case c.isOpaque(t):
		return measure{}, true
	}
	if rules != tightRules && rules != shader.CRules && !c.entityOf(t.Decl).statesLayout() {
		return measure{}, false
	}
	if l := c.layOutAsC(t); l != nil {
		return measure{Size: l.Size, End: l.Size, Align: l.Align}, true
	}
	return measure{}, true
}

// checkForeign applies the rules of the attributes and forms that come from C.
func (c *Checker) checkForeign(e *entity) {
	invalid := func(format string, args ...any) *diag.Diagnostic {
		return c.sink.Errorf(diag.InvalidCDeclaration, e.Span, format, args...)
	}
	for _, a := range e.syntax.Head().Attributes {
		switch name := a.Name.Text; {
		case name == "CVolatile" && !e.Is(types.CLinkage) && !e.parent.isCRecord(),
			name == "CName" && !e.Is(types.CLinkage), (name == "CPacked" || name == "CAlign") && !e.isCRecord() && !e.parent.isCRecord():
			invalid("[%s] applies only to what is declared '__extern_cpp'", name).Span = a.Name.At
		case (name == "CPacked" || name == "CAlign") && len(a.Args) == 1 && c.statedAlignment(e, name) == 0:
			invalid("an alignment is a power of two, up to %d", maxCAlignment).Span = a.Args[0].Span()
		case name == "CPacked" && len(a.Args) == 1 && e.Kind == types.FieldDecl:
			invalid("on a field, [CPacked] takes no argument").Span = a.Name.At
		case (name == "CName" || name == "DllImport") && strings.ContainsFunc(c.Linkage(&e.Decl).Symbol, isNotInSymbol):
			invalid("a symbol is made of letters, digits, '_', '$' and '.'").Span = a.Name.At
		}
	}
	switch {
	case e.Kind == types.StructDecl && c.config.Target.Target == shader.Host && c.intrinsicText(e) != nil:
		c.sink.Errorf(diag.TextIsNotC, e.Span, "'__target_intrinsic' makes '%s' a type of C++, and slango takes only C", e.Name).
			Helpf("declare its fields in an '__extern_cpp struct'")
	case e.isCRecord() && e.statesLayout():
		c.checkCMembers(e)
	case e.Kind.IsCallable() && !e.isAccessor():
		c.checkCSignature(e)
	}
}

func isNotInSymbol(r rune) bool {
	return r < 0x80 && !strings.ContainsRune("_$.0123456789", r) && (r|0x20 < 'a' || r|0x20 > 'z')
}

func (c *Checker) checkCMembers(e *entity) {
	if c.baseStruct(c.selfType(e)) != nil {
		c.sink.Errorf(diag.InvalidCDeclaration, e.Span, "'%s' has a layout of C's, so it cannot inherit a struct", e.Name)
	}
	for _, f := range e.aggregate.fields {
		if t := c.typeOf(f); !t.HasError() && !c.isCData(t) {
			c.sink.Errorf(diag.InvalidCDeclaration, f.Span, "a union, or a struct with bit fields or a stated alignment, cannot hold a '%s', which C does not have", t)
		} else if e.isUnion() && f.syntax.(*syntax.VarDecl).Init != nil {
			c.sink.Errorf(diag.InvalidCDeclaration, f.Span, "a member of a union cannot have a default")
		}
	}
}

// isCData reports a type that is nothing but numbers and addresses, laid out as in C.
func (c *Checker) isCData(t *types.Type) bool {
	return !c.hasPart(t, func(t *types.Type) bool {
		switch {
		case t.Kind == types.Array:
			return t.IsUnsized()
		case t.Kind >= types.Scalar && t.Kind <= types.Pointer, t.Kind == types.Func, isEnum(t), c.isCoreType(t, "NativeString"), isCRecord(t) && c.entityOf(t.Decl).statesLayout():
			return false
		}
		return !isDeclared(t, types.StructDecl) || t.Decl.Is(types.Builtin) || !c.measureOf(t, shader.CRules).isKnown() || c.hasHook(t)
	})
}

func (c *Checker) checkCSignature(e *entity) {
	sig := c.signatureOf(e)
	for i, p := range sig.Params {
		switch at := sig.declared[i].At; {
		case p.Mode == types.In && c.isOpaque(p.Type):
			c.reportOpaque(p.Type, syntax.Ident{At: at})
		case !typed.IsVarArgs(p.Type):
			if p.Mode == types.In && p.Type.Kind != types.Array {
				c.checkCValue(e, p.Type, at)
			}
		case !e.isCFunction():
			c.sink.Errorf(diag.InvalidCDeclaration, at, "only a function that C defines can take '...'").Helpf("use a parameter pack")
		case i == 0:
			c.sink.Errorf(diag.InvalidCDeclaration, at, "C needs a parameter before '...'")
		}
	}
	if c.isOpaque(sig.Result) {
		c.reportOpaque(sig.Result, syntax.Ident{At: e.Span})
	}
	c.checkCValue(e, sig.Result, e.Span)
	if e.isCFunction() && sig.Throws != nil {
		c.sink.Errorf(diag.InvalidCDeclaration, e.Span, "'%s' is defined in C, so it cannot throw", e.Name)
	}
}

// passText makes a C function take and give text as C does. Strings convert to and from that.
func (c *Checker) passText(sig *signature) {
	for i, p := range sig.Params {
		if p.Mode == types.In && c.isCoreType(p.Type, "String") {
			sig.Params[i].Type = c.coreType("NativeString")
		}
	}
	if c.isCoreType(sig.Result, "String") {
		sig.Result = c.coreType("NativeString")
	}
}

// anonymousPath returns the anonymous members that lead from a C struct to its field of the given name, and then that field; or nil.
func (c *Checker) anonymousPath(t *types.Type, name string) []*entity {
	if !isCRecord(t) {
		return nil
	}
	for _, f := range c.entityOf(t.Decl).aggregate.fields {
		if f.Name == name {
			return []*entity{f}
		}
		if f.modifier(syntax.AnonymousModifier) != nil {
			if rest := c.anonymousPath(c.typeOf(f), name); rest != nil {
				return append([]*entity{f}, rest...)
			}
		}
	}
	return nil
}

// isInert reports a constant that no code need build before main: a literal, or one seen as an address.
func isInert(value typed.Expr) bool {
	switch x := value.(type) {
	case *typed.Text:
		return true
	case *typed.Default:
		return x.T.Kind == types.NullPtr || x.T.Kind == types.Pointer || x.T.Kind == types.Func
	case *typed.Convert:
		return isInert(x.X)
	}
	return isConstant(value)
}

// useFlexible gives an array of C's that has no stated length as a pointer to its first element, and anything else as it is.
func (c *Checker) useFlexible(m member, x *operand) *operand {
	if x.isBad() || x.typ.Kind != types.Array || x.typ.Args[1] != c.table.Const(0) || !x.isPlace || !m.parent.isCRecord() && !m.isCVariable() {
		return x
	}
	return c.firstElement(x)
}

// selectAnonymous returns nil unless an anonymous member of x has a field of that name.
func (c *Checker) selectAnonymous(x *operand, name syntax.Ident) *operand {
	path := c.anonymousPath(x.typ, name.Text)
	if path == nil {
		return nil
	}
	for _, field := range path {
		x = c.useMember(member{entity: field, outer: x.typ.Args}, x, name.At)
	}
	return x
}

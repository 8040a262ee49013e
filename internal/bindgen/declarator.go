package bindgen

import (
	"strings"

	"modernc.org/cc/v4"
)

// specifiers is what comes before the declarators of a declaration.
type specifiers struct {
	typ                                *ctype
	isTypedef, isStatic, isThreadLocal bool
}

// typeWords collects type specifiers and qualifiers, which come in any order.
type typeWords struct {
	named               *ctype
	keywords            []string
	isConst, isVolatile bool
	isAtomic            bool
}

func (d declarer) specifiers(list *cc.DeclarationSpecifiers) (s specifiers) {
	var words typeWords
	for ; list != nil; list = list.DeclarationSpecifiers {
		d.addWord(&words, list.TypeSpecifier, list.TypeQualifier)
		if class := list.StorageClassSpecifier; class != nil {
			s.isTypedef = s.isTypedef || class.Case == cc.StorageClassSpecifierTypedef
			s.isStatic = s.isStatic || class.Case == cc.StorageClassSpecifierStatic
			s.isThreadLocal = s.isThreadLocal || class.Case == cc.StorageClassSpecifierThreadLocal
		}
	}
	s.typ = d.typeOfWords(words)
	return s
}

func (d declarer) qualifiedType(list *cc.SpecifierQualifierList) *ctype {
	var words typeWords
	for ; list != nil; list = list.SpecifierQualifierList {
		d.addWord(&words, list.TypeSpecifier, list.TypeQualifier)
	}
	return d.typeOfWords(words)
}

func (d declarer) typeName(n *cc.TypeName) *ctype {
	return d.abstract(n.AbstractDeclarator, d.qualifiedType(n.SpecifierQualifierList))
}

func (w *typeWords) qualify(q *cc.TypeQualifier) {
	if q != nil {
		w.isConst = w.isConst || q.Case == cc.TypeQualifierConst
		w.isVolatile = w.isVolatile || q.Case == cc.TypeQualifierVolatile
		w.isAtomic = w.isAtomic || q.Case == cc.TypeQualifierAtomic
	}
}

func (w *typeWords) applyTo(t *ctype) *ctype {
	if t = t.qualified(w.isConst, w.isVolatile || w.isAtomic); w.isAtomic {
		t.isAtomic = true // it is a copy
	}
	return t
}

func (d declarer) addWord(w *typeWords, n *cc.TypeSpecifier, q *cc.TypeQualifier) {
	if w.qualify(q); n == nil {
		return
	}
	switch word := n.Token.SrcStr(); n.Case {
	case cc.TypeSpecifierStructOrUnion:
		w.named = d.record(n.StructOrUnionSpecifier)
	case cc.TypeSpecifierEnum:
		w.named = d.enum(n.EnumSpecifier)
	case cc.TypeSpecifierTypeName:
		switch {
		case d.isAlias(word):
			w.named = &ctype{kind: aliasType, entity: d.names[word]}
		case strings.HasSuffix(word, "va_list"):
			w.named = unsupported("va_list")
		default:
			w.named = unsupported(word)
		}
	case cc.TypeSpecifierTypeofType:
		w.named = d.typeName(n.TypeName)
	case cc.TypeSpecifierTypeofExpr:
		w.named = unsupported("typeof an expression")
		if tokens := withoutParentheses(sourceOf(n.ExpressionList)); len(tokens) == 1 && d.names[tokens[0]] != nil && d.names[tokens[0]].typ != nil {
			w.named = d.names[tokens[0]].typ
		}
	case cc.TypeSpecifierAtomic:
		w.named, w.isAtomic = d.typeName(n.AtomicTypeSpecifier.TypeName), true
	default:
		w.keywords = append(w.keywords, word)
	}
}

func (u *unit) typeOfWords(w typeWords) *ctype {
	if w.named == nil {
		w.named = u.basicType(w.keywords)
	}
	return w.applyTo(w.named)
}

func (u *unit) basicType(keywords []string) *ctype {
	t, longs, hasSign := integer(4, true), 0, false
	for _, word := range keywords {
		switch word {
		case "int":
		case "signed", "__signed", "__signed__", "unsigned":
			t.isSigned, hasSign = word != "unsigned", true
		case "char":
			t.size = 1
		case "short":
			t.size = 2
		case "long":
			longs++
		case "void":
			t.kind = voidType
		case "_Bool":
			t = &ctype{kind: boolType, size: 1}
		case "float", "_Float32":
			t = &ctype{kind: floatType, size: 4}
		case "double", "_Float64", "_Float32x":
			t = &ctype{kind: floatType, size: 8}
		default:
			return unsupported(strings.Join(keywords, " "))
		}
	}
	switch {
	case t.kind == floatType && longs > 0:
		return unsupported("long double")
	case t.kind == integerType && t.size == 1 && !hasSign:
		return u.char
	case longs == 1:
		t.size = u.longSize
	case longs > 1:
		t.size = 8
	}
	return t
}

// declarator returns the name that n declares, if any, and its type.
func (d declarer) declarator(n *cc.Declarator, t *ctype) (string, *ctype) {
	if n == nil {
		return "", t
	}
	t = pointers(n.Pointer, t)
	for direct := n.DirectDeclarator; ; direct = direct.DirectDeclarator {
		switch direct.Case {
		case cc.DirectDeclaratorIdent:
			return direct.Token.SrcStr(), t
		case cc.DirectDeclaratorDecl:
			return d.declarator(direct.Declarator, t)
		case cc.DirectDeclaratorFuncParam, cc.DirectDeclaratorFuncIdent:
			if t = d.function(direct.ParameterTypeList, t); direct.IdentifierList != nil {
				t = unsupported("a function with an old-style list of parameters")
			}
		default:
			t = &ctype{kind: arrayType, elem: t, length: d.count(direct.AssignmentExpression)}
		}
	}
}

func (d declarer) abstract(n *cc.AbstractDeclarator, t *ctype) *ctype {
	if n == nil {
		return t
	}
	t = pointers(n.Pointer, t)
	for direct := n.DirectAbstractDeclarator; direct != nil; direct = direct.DirectAbstractDeclarator {
		switch direct.Case {
		case cc.DirectAbstractDeclaratorDecl:
			return d.abstract(direct.AbstractDeclarator, t)
		case cc.DirectAbstractDeclaratorFunc:
			t = d.function(direct.ParameterTypeList, t)
		default:
			t = &ctype{kind: arrayType, elem: t, length: d.count(direct.AssignmentExpression)}
		}
	}
	return t
}

func pointers(n *cc.Pointer, t *ctype) *ctype {
	for ; n != nil; n = n.Pointer {
		if n.Case == cc.PointerBlock {
			return unsupported("a block")
		}
		var words typeWords
		for list := n.TypeQualifiers; list != nil; list = list.TypeQualifiers {
			words.qualify(list.TypeQualifier)
		}
		t = words.applyTo(pointerTo(t))
	}
	return t
}

// function returns a function's type. Its params are nil if it has no prototype.
func (d declarer) function(n *cc.ParameterTypeList, result *ctype) *ctype {
	if d.hasAttribute("ms_abi", "sysv_abi", "vectorcall", "regcall", "swiftcall", "preserve_most", "preserve_all", "aarch64_vector_pcs") {
		return unsupported("a function with a calling convention of its own")
	}
	t := &ctype{kind: functionType, elem: result}
	if n == nil {
		return t
	}
	t.isVariadic, t.params = n.Case == cc.ParameterTypeListVar, []param{}
	for list := n.ParameterList; list != nil; list = list.ParameterList {
		p := list.ParameterDeclaration
		name, typ := d.declarator(p.Declarator, d.abstract(p.AbstractDeclarator, d.specifiers(p.DeclarationSpecifiers).typ))
		if r := typ.resolved(); typ.kind == aliasType && typ.entity.isTransparent && r.kind == recordType && r.entity.record != nil && len(r.entity.record.fields) > 0 {
			typ = r.entity.record.fields[0].typ
		}
		if !typ.is(voidType) {
			t.params = append(t.params, param{name, typ.decayed()})
		}
	}
	return t
}

// count asks for the length of an array or the width of a bit field.
func (d declarer) count(e cc.ExpressionNode) *question {
	if e == nil {
		return nil
	}
	return d.probe.numbers(strings.Join(sourceOf(e), " "))
}

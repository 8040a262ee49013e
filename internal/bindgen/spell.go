package bindgen

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// speller writes the types of one declaration, and collects what they name.
type speller struct {
	*writer
	needs   []*entity
	locals  namespace // names that hide those of the module
	hasBody bool
	notes   []string
}

func integerName(t *ctype) string {
	name := "int"
	if t.size != 4 {
		name += strconv.FormatInt(8*t.size, 10) + "_t"
	}
	if t.isSigned || t.isChar {
		return name
	}
	return "u" + name
}

// refer returns how the declaration names an entity.
func (s *speller) refer(e *entity) string {
	if s.needs = append(s.needs, e); s.locals[e.name] || e.kind <= enumEntity && isModifier(e.name) {
		return "::" + e.name
	}
	return e.name
}

// isModifier reports whether a word at the start of a declaration would not be read as its type.
func isModifier(name string) bool {
	switch name {
	case "in", "out", "inout", "ref", "uniform", "shared", "groupshared", "point", "line", "triangle", "lineadj", "triangleadj",
		"vertices", "indices", "primitives", "payload", "sample", "linear", "centroid", "precise", "param", "layout", "buffer",
		"public", "private", "internal", "export", "import", "class", "interface", "namespace", "property", "let", "var", "func",
		"extension", "module", "override", "dyn", "some", "each", "expand", "defer", "throw", "try", "catch", "discard", "new":
		return true
	}
	return false
}

func (s *speller) spell(t *ctype) (string, error) {
	switch t.kind {
	case voidType:
		return "void", nil
	case boolType:
		return "bool", nil
	case integerType:
		return integerName(t), nil
	case floatType:
		if t.size == 4 {
			return "float", nil
		}
		return "double", nil
	case pointerType:
		return s.pointer(t.elem)
	case arrayType:
		elem, lengths, err := s.array(t)
		return enclosed(elem) + lengths, err
	case functionType:
		return s.functionPointer(t)
	case aliasType:
		return s.alias(t.entity)
	case recordType, enumType:
		return s.tagged(t.entity)
	}
	return "", fmt.Errorf("Slang has nothing for %s", t.what) //nolint:staticcheck // a proper name
}

func (s *speller) alias(e *entity) (string, error) {
	switch {
	case s.sameInSlang(e):
		return e.name, nil
	case e.isSameAs(e.typ.entity), isImplementationName(e.cName) && !s.isWanted(e.cName, e.isOwn):
		return s.spell(e.typ) // which reads better than __off64_t
	}
	return s.refer(e), s.declaration(e).err
}

func (s *speller) tagged(e *entity) (string, error) {
	switch {
	case e.kind == enumEntity && underlying(e) == nil:
		return "", fmt.Errorf("%s is never defined", e.spelling)
	case e.kind == enumEntity && e.name == "":
		s.needs = append(s.needs, e.enumerators...)
		return integerName(underlying(e)), nil
	case e.name == "":
		return "", errors.New("it has a struct or union that cannot be named")
	case e.kind == enumEntity && e.failure != "":
		return "", errors.New(e.failure)
	}
	return s.refer(e), nil
}

func (s *speller) pointer(elem *ctype) (string, error) {
	r := elem.resolved()
	if r.isChar && r.isConst {
		return "NativeString", nil
	}
	text, err := s.spell(elem)
	switch {
	case r.kind == functionType: // a function's type and a pointer to it are the same in Slang
		return text, err
	case elem.isReadOnly():
		return "ConstPtr<" + text + ">", err
	case strings.HasPrefix(text, "functype") || strings.HasSuffix(text, "]"):
		return "Ptr<" + text + ">", err
	}
	return text + "*", err
}

// enclosed returns a type in a form that a name or a suffix can follow.
func enclosed(typeName string) string {
	if strings.HasPrefix(typeName, "functype") {
		return "(" + typeName + ")"
	}
	return typeName
}

// array splits a type into the innermost element that has a name, and the lengths.
func (s *speller) array(t *ctype) (elem, lengths string, err error) {
	for ; t.kind == arrayType; t = t.elem {
		switch {
		case t.length == nil || t.length.isAnswered() && t.length.number(0) == 0:
			lengths += "[]"
		case t.length.isAnswered():
			lengths += "[" + strconv.FormatInt(t.length.number(0), 10) + "]"
		default:
			return "", "", errors.New("it has an array whose length is not known")
		}
	}
	elem, err = s.spell(t)
	return elem, lengths, err
}

// declarator returns a type and a name, with an array's lengths after the name.
func (s *speller) declarator(t *ctype, name string) (string, error) {
	elem, lengths, err := s.array(t)
	return elem + " " + name + lengths, err
}

// immutable returns a declarator of something const. Slang takes no const before a pointer that is written with a star.
func immutable(declarator string) string {
	space := strings.LastIndexByte(declarator, ' ')
	if elem, isPointer := strings.CutSuffix(declarator[:space], "*"); isPointer && !strings.HasPrefix(elem, "functype") {
		declarator = "Ptr<" + elem + ">" + declarator[space:]
	}
	return "const " + declarator
}

// byValue spells the type of a parameter, a result or a value.
func (s *speller) byValue(t *ctype) (string, error) {
	text, err := s.spell(t)
	if r := t.resolved(); err == nil && r.kind == recordType {
		if s.fit(r.entity); !passesExactly(r) || r.entity.failure != "" {
			return "", fmt.Errorf("it passes %s by value, whose fields are not all bound", r.entity.name)
		}
	}
	return text, err
}

func (s *speller) functionPointer(t *ctype) (string, error) {
	result, params, err := s.signature(t, nil)
	return "functype(" + params + ") -> " + result, err
}

// signature spells a function's result and its parameters, which have names if those are given.
func (s *speller) signature(t *ctype, names []string) (result, params string, err error) {
	var list []string
	for i, p := range t.params {
		text, err := s.byValue(p.typ)
		if err != nil {
			return "", "", err
		}
		if names != nil {
			text += " " + names[i]
		}
		list = append(list, text)
	}
	if t.isVariadic {
		list = append(list, "...")
	}
	result, err = s.byValue(t.elem)
	return result, strings.Join(list, ", "), err
}

// parameterNames declares a function's parameters, under C's names less the underscores that keep them from macros.
func (s *speller) parameterNames(t *ctype) []string {
	names := make([]string, len(t.params))
	for i, p := range t.params {
		name := strings.TrimLeft(p.name, "_")
		if name == "" || isDigit(name[0]) {
			name = "arg" + strconv.Itoa(i)
		}
		names[i] = s.local(name)
	}
	return names
}

// local returns a name for a parameter or a variable that hides nothing.
func (s *speller) local(name string) string {
	for s.typeNames[name] || isModifier(name) && s.hasBody {
		name += "_"
	}
	return s.locals.claim(name)
}

// isImplementationName reports whether C reserves a name for the compiler and its library.
func isImplementationName(name string) bool { return strings.HasPrefix(name, "__") }

package randprog

import (
	"fmt"
	"slices"
	"strings"
)

type kind uint8

const (
	kindInt  kind = iota
	kindItem      // conforms to IItem
	kindString
	kindNumbers // List<int>
	kindErased  // IPeek
	kindWeak
	kindOptional
	kindArray
	kindTuple
	kindPair
	kindGuard
	kindBox
	kindList
	kindHolder

	// Values of the rest are made only by the statements that declare them.
	kindFragile
	kindClosure
	kindSpan
	kindPointer
	kindText // NativeString
)

// A valueType is a Slang type. Types with the same name are the same.
type valueType struct {
	kind     kind
	name     string
	args     []*valueType
	moveOnly bool
}

var (
	intType     = &valueType{kind: kindInt, name: "int"}
	stringType  = &valueType{kind: kindString, name: "String"}
	numbersType = &valueType{kind: kindNumbers, name: "List<int>"}
	erasedType  = &valueType{kind: kindErased, name: "IPeek"}
	spanType    = &valueType{kind: kindSpan, name: "Span<int>"}
	pointerType = &valueType{kind: kindPointer, name: "int*"}
	textType    = &valueType{kind: kindText, name: "NativeString"}
	closureType = &valueType{kind: kindClosure, name: "IFunc<int>"}

	resType   = &valueType{kind: kindItem, name: "Res", moveOnly: true}
	valType   = &valueType{kind: kindItem, name: "Val"}
	stampType = &valueType{kind: kindItem, name: "Stamp"}
	codeType  = &valueType{kind: kindItem, name: "Code"}
	nodeType  = &valueType{kind: kindItem, name: "Node"}
	cellType  = &valueType{kind: kindItem, name: "Cell"}
	tagType   = &valueType{kind: kindItem, name: "Tag"}
)

func (t *valueType) String() string { return t.name }

func (t *valueType) is(other *valueType) bool { return t.name == other.name }

// makeable reports whether an expression can make a new value of the type anywhere.
func (t *valueType) makeable() bool { return t.kind < kindFragile }

func (t *valueType) isClass() bool {
	return t.kind == kindHolder || t.is(nodeType) || t.is(cellType) || t.is(tagType)
}

// needsGuard reports whether reading a value may take two steps: a test that it is there, and the read.
func (t *valueType) needsGuard() bool {
	return t.kind == kindOptional || t.kind == kindWeak || slices.ContainsFunc(t.args, (*valueType).needsGuard)
}

func (t *valueType) peeks() bool { return t.kind == kindItem || t.kind == kindErased }

// instance applies the generic type of a kind to arguments.
func instance(k kind, args ...*valueType) *valueType {
	formats := [...]string{
		kindWeak: "Weak<%s>", kindOptional: "Optional<%s>", kindArray: "Array<%s, 2>", kindTuple: "Tuple<%s>",
		kindPair: "Pair<%s>", kindGuard: "Guard<%s>", kindBox: "Box<%s>", kindList: "List<%s>",
		kindHolder: "Holder<%s>", kindFragile: "Fragile<%s>",
	}
	t := &valueType{kind: k, args: args, moveOnly: k == kindFragile}
	var names []string
	for _, arg := range args {
		names = append(names, arg.name)
		t.moveOnly = t.moveOnly || arg.moveOnly && k != kindHolder
	}
	t.name = fmt.Sprintf(formats[k], strings.Join(names, ", "))
	return t
}

// The types are a fixed set so that the programs of a batch share their instances.

func itemTypes() []*valueType {
	return []*valueType{resType, resType, valType, valType, stampType, nodeType, nodeType, cellType, cellType}
}

func quietTypes() []*valueType {
	return []*valueType{
		numbersType, numbersType, stringType, cellType,
		instance(kindBox, intType), instance(kindBox, numbersType), instance(kindList, numbersType),
		instance(kindList, stringType), instance(kindList, cellType), instance(kindOptional, numbersType),
		instance(kindArray, numbersType), instance(kindPair, numbersType, stringType),
		instance(kindTuple, cellType, numbersType), instance(kindHolder, numbersType), instance(kindHolder, cellType),
		instance(kindHolder, cellType), instance(kindOptional, cellType), tagType, instance(kindWeak, tagType),
	}
}

func loudContainers() []*valueType {
	return []*valueType{
		erasedType, erasedType, instance(kindWeak, nodeType),
		instance(kindOptional, resType), instance(kindOptional, valType), instance(kindOptional, nodeType),
		instance(kindArray, resType), instance(kindArray, valType), instance(kindTuple, valType, resType),
		instance(kindPair, resType, numbersType), instance(kindPair, valType, nodeType),
		instance(kindPair, instance(kindOptional, resType), resType),
		instance(kindGuard, valType), instance(kindGuard, numbersType), instance(kindGuard, nodeType),
		instance(kindBox, resType), instance(kindBox, valType),
		instance(kindList, resType), instance(kindList, valType), instance(kindList, nodeType), instance(kindList, erasedType),
		instance(kindHolder, resType), instance(kindHolder, nodeType),
	}
}

// choosePalette picks the types of a program: some of each sort, and what they contain.
func (g *generator) choosePalette() {
	g.palette = []*valueType{numbersType, PickOf(&g.Writer, itemTypes()), PickOf(&g.Writer, quietTypes()), PickOf(&g.Writer, loudContainers())}
	for _, t := range slices.Clone(g.palette) {
		g.palette = append(g.palette, t.args...)
	}
	g.errorType = PickOf(&g.Writer, []*valueType{codeType, codeType, resType, valType, nodeType, cellType})
}

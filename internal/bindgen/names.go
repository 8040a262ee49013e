package bindgen

import (
	"slices"
	"strings"
)

// sameInSlang reports whether Slang has an alias built in, under its name and with its meaning.
func (u *unit) sameInSlang(e *entity) bool {
	t := e.typ.resolved()
	if t.kind != integerType || t.isConst {
		return false
	}
	switch e.cName {
	case "size_t", "uintptr_t":
		return t.size == u.pointerSize && !t.isSigned
	case "ssize_t", "intptr_t":
		return t.size == u.pointerSize && t.isSigned
	case "int32_t", "uint32_t":
		return t.size == 4 && t.isSigned == (e.cName[0] == 'i')
	}
	return e.cName == integerName(t)
}

// isReserved reports whether a name has a meaning in Slang that cannot be hidden, or that bindings rely on.
func isReserved(name string) bool {
	switch name {
	case "this", "This", "true", "false", "none", "nullptr", "bool", "uint", "Ptr", "ConstPtr", "NativeString", "functype",
		"__init", "__subscript", "__deinit", "__copy",
		"int8_t", "uint8_t", "int16_t", "uint16_t", "int32_t", "uint32_t", "int64_t", "uint64_t", "size_t", "ssize_t", "intptr_t", "uintptr_t":
		return true
	}
	return false
}

// namespace hands out names, each once.
type namespace map[string]bool

func (taken namespace) claim(name string) string {
	name = strings.ReplaceAll(name, "$", "_")
	for taken[name] || isReserved(name) {
		name += "_"
	}
	taken[name] = true
	return name
}

// isSameAs reports whether e is an alias that only repeats the name of a record or enum, and so is not declared again.
func (e *entity) isSameAs(target *entity) bool {
	return e != nil && e.kind == aliasEntity && e.typ.kind != aliasType && e.typ.entity == target && target != nil &&
		(target.cName == e.cName || target.namer == e && target.fieldName == "")
}

// assignNames gives each entity its name in Slang. C keeps tags apart from other names and Slang does not, so a tag gives way.
func (u *unit) assignNames() {
	taken := namespace{}
	ordinary := map[string]*entity{}
	for _, e := range slices.Backward(u.entities) { // macros come last, and take over a name
		switch {
		case e.kind == recordEntity || e.kind == enumEntity:
		case e.kind == aliasEntity && u.sameInSlang(e), e.failure != "" && e.kind != aliasEntity:
			e.name = e.cName
		case ordinary[e.cName] != nil:
			e.name = taken.claim(e.cName)
			e.notes = append(e.notes, "a macro takes its name, so it is called "+e.name)
		default:
			e.name, ordinary[e.cName] = taken.claim(e.cName), e
		}
	}
	var nameType func(e *entity)
	nameType = func(e *entity) {
		switch other := ordinary[e.cName]; {
		case e.name != "":
		case other.isSameAs(e):
			e.name = other.name
		case other != nil:
			keyword, _, _ := strings.Cut(e.spelling, " ")
			e.name = taken.claim(keyword + "_" + e.cName)
		case e.cName != "":
			e.name = taken.claim(e.cName)
		case e.namer.isSameAs(e):
			e.name = e.namer.name
		case e.namer != nil && e.kind == recordEntity:
			nameType(e.namer)
			e.name = taken.claim(e.namer.name + "_" + e.fieldName)
		}
	}
	for _, e := range u.entities {
		if e.kind == recordEntity || e.kind == enumEntity {
			nameType(e)
		}
	}
}

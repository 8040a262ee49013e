package bindgen

type typeKind uint8

const (
	unsupportedType typeKind = iota
	voidType
	boolType
	integerType
	floatType
	pointerType
	arrayType
	functionType
	aliasType
	recordType
	enumType
)

// ctype is a C type as it was written, with its aliases.
type ctype struct {
	kind       typeKind
	isConst    bool
	isVolatile bool // or atomic
	isAtomic   bool

	size     int64 // of a scalar
	isSigned bool
	isChar   bool // plain char

	elem   *ctype    // what is pointed to, held or returned
	length *question // of an array, if it has one

	params     []param
	isVariadic bool

	entity *entity // the alias, record or enum
	what   string  // names an unsupported type
}

type param struct {
	name string
	typ  *ctype
}

func integer(size int64, isSigned bool) *ctype {
	return &ctype{kind: integerType, size: size, isSigned: isSigned}
}

func pointerTo(t *ctype) *ctype { return &ctype{kind: pointerType, elem: t} }

func unsupported(what string) *ctype { return &ctype{kind: unsupportedType, what: what} }

func (t *ctype) qualified(isConst, isVolatile bool) *ctype {
	if !isConst && !isVolatile {
		return t
	}
	q := *t
	q.isConst, q.isVolatile = t.isConst || isConst, t.isVolatile || isVolatile
	if q.kind == arrayType {
		q.elem = q.elem.qualified(isConst, isVolatile)
	}
	return &q
}

// resolved looks through aliases.
func (t *ctype) resolved() *ctype {
	for t.kind == aliasType {
		t = t.entity.typ.qualified(t.isConst, t.isVolatile)
	}
	return t
}

func (t *ctype) is(kind typeKind) bool { return t.resolved().kind == kind }

// isReadOnly reports whether an object of the type is const, as an array is if its elements are.
func (t *ctype) isReadOnly() bool {
	t = t.resolved()
	return t.isConst || t.kind == arrayType && t.elem.isReadOnly()
}

// decayed returns the type of a parameter or value that is declared as t.
func (t *ctype) decayed() *ctype {
	switch r := t.resolved(); r.kind {
	case arrayType:
		return pointerTo(r.elem)
	case functionType:
		return pointerTo(t)
	}
	return t
}

type entityKind uint8

const (
	aliasEntity entityKind = iota
	recordEntity
	enumEntity
	constantEntity // a macro, a static const object or an enumerator
	functionEntity
	variableEntity
	untranslatedEntity
)

// entity is something that the headers declare or define.
type entity struct {
	kind  entityKind
	cName string // empty for a type with no tag
	name  string // in Slang
	place
	isOwn bool
	typ   *ctype

	failure string   // why it cannot be bound
	notes   []string // what its binding lacks

	// Records and enums.
	spelling    string    // names the type in C, if anything can
	namer       *entity   // the alias that a type with no tag is called by, or the owner of the field that has it
	fieldName   string    // that field
	measure     *question // the size and alignment; for an enum, the size and sign
	record      *record   // if it is complete
	isUnion     bool
	enumerators []*entity

	// Constants.
	constant *constant
	repeats  *question // whether a macro has the value of the enumerator whose name it takes

	// Functions, variables, and constants that may have to be computed.
	symbol  string
	hasLink bool     // a library has the symbol
	body    []string // the tokens of the definition, expansion or initializer
	isMacro bool

	isTransparent bool      // an alias of a union that is passed as its first member
	uses          []*entity // the functions and variables that a macro names, which are bound even if it cannot be
}

type record struct {
	fields    []*field
	shortcuts []shortcut
	// The rest is set by fit.
	isFitted bool
	isOpaque bool // no fields reproduce the layout
	isExact  bool // every field has its own type, so it is passed as C passes it
	packing  packing
	align    int64 // stated, if not zero
}

type field struct {
	name  string // empty for an anonymous member, or for padding bits
	typ   *ctype
	width *question // of a bit field
	// measure is the offset and size, or for a bit field an image of the record with only its bits set.
	measure *question
	// The rest is set by fit.
	isBytes  bool // its type has no spelling
	isPacked bool
	align    int64
}

// members returns the record of an anonymous member, or nil.
func (f *field) members() *entity {
	if f.name == "" && f.width == nil {
		return f.typ.entity
	}
	return nil
}

// eachField visits the named fields, those of anonymous members too.
func (r *record) eachField(visit func(*field)) {
	for _, f := range r.fields {
		if inner := f.members(); inner != nil {
			inner.record.eachField(visit)
		} else if f.name != "" {
			visit(f)
		}
	}
}

// field returns nil if there is none of that name.
func (r *record) field(name string) (found *field) {
	r.eachField(func(f *field) {
		if f.name == name {
			found = f
		}
	})
	return found
}

// unit is everything that the headers make visible.
type unit struct {
	*preprocessed
	probe    probe
	entities []*entity
	names    map[string]*entity // C's ordinary identifiers
	tags     map[string]*entity
	// isShortcut marks the macros that are members of records.
	isShortcut map[*macro]bool

	pointerSize, longSize int64
	char                  *ctype
}

func (u *unit) add(e *entity) *entity {
	e.isOwn = e.header.isOwn
	u.entities = append(u.entities, e)
	return e
}

func (u *unit) isAlias(name string) bool {
	e := u.names[name]
	return e != nil && e.kind == aliasEntity
}

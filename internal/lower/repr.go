package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

const (
	pointerSize = 8
	// maxValueSize is the size of the largest plain value that is passed in registers.
	maxValueSize = 32
)

// The fields of an Optional with a plain payload. One with an owned payload is a union of one case.
const (
	optionalValue = iota
	optionalHasValue
)

// A repr says how the values of a concrete type are held.
type repr struct {
	typ *types.Type
	ir  *ir.Type // nil until irType asks
	// view stands for an unsized array where that is a pointer and a count.
	view *ir.Type

	// parts are the types of the fields, the elements of a tuple, or the one element or payload.
	parts  []*types.Type
	fields []typed.StoredField
	slots  []slot // where each of the fields lies
	union  *union
	class  *class // its fields and slots are those of the object, and it has no parts

	// captures has one for each field of a `[&]` lambda, or nil for a pack, once code has made the lambda.
	captures []*typed.Capture

	// c is the layout of a struct for which C states one.
	c *typed.CLayout

	deinit, copier types.Ref

	owned bool
	// hasHooks says that the type is owned through something other than existentials and strings.
	hasHooks bool
	// needsInit says that zero bytes are not a value of this owned type.
	needsInit           bool
	hasArray, hasMatrix bool
	// hasCount says that specialization constants decide the size.
	hasCount bool
	// hasUnion says that the size is not known until the worklist is empty.
	hasUnion bool
	// hasReference says that the type is or contains a reference to an object.
	hasReference bool
	// hasLambda says that the type is or contains a lambda, or an interface type for those.
	hasLambda bool
	// isOveraligned says that it needs more alignment than the heap gives.
	isOveraligned bool
	// pinned marks a [__NonCopyableType], or what contains one: it is passed by reference.
	pinned bool
	// nonEscaping marks a [__NonEscapable] struct or a `[&]` lambda, or what contains one.
	nonEscaping bool
	// size is a rough count of bytes.
	size int64
	// height counts the levels of parts below it.
	height    int
	measuring bool
	// isDescribed says that a derivative reaches the type.
	isDescribed bool

	copyable, arbitrary verdict
	defaulting          defaulting
	destroy, clone      *instance
}

// isValueLike reports an owned type that Slang treats as plain data: it starts as zero and is never seen empty.
func (r *repr) isValueLike() bool { return r.owned && !r.hasHooks }

// livesInMemory reports a type that is kept in a variable and passed by address, rather than held as an SSA value.
func (r *repr) livesInMemory() bool {
	return r.owned || r.hasArray || r.c != nil || r.pinned || r.size > maxValueSize
}

func (r *repr) mayHoldReference() bool { return r.hasReference || r.hasUnion }

func (r *repr) hasDeinit() bool { return r.deinit.Decl != nil }

func isNamed(t *types.Type, kind types.DeclKind) bool {
	return t.Kind == types.Named && t.Decl.Kind == kind
}

func isStruct(t *types.Type) bool {
	return isNamed(t, types.StructDecl) && !t.IsBuiltin("NativeString") && !isOpaque(t)
}

// isNullable reports an Optional of a shader's pointer, which has no flag: as in slangc, null stands for none.
func (l *lowerer) isNullable(optional *types.Type) bool {
	return l.options.Target != shader.Host && optional.Elem().Kind == types.Pointer
}

func isLambda(t *types.Type) bool {
	return isNamed(t, types.StructDecl) && t.Decl.Is(types.Synthesized)
}

// length counts the elements of an array or vector or the rows of a matrix. An unsized array takes no room.
func length(t *types.Type) int { return int(max(t.Args[1].Int, 0)) }

func (l *lowerer) isOwned(t *types.Type) bool { return t.Kind != types.Scalar && l.repr(t).owned }

// repr works out what a type contains. It never looks through a pointer, so meeting the same type again is an error.
func (l *lowerer) repr(t *types.Type) *repr {
	t = t.Untupled()
	r := l.reprs[t]
	switch {
	case r == nil:
		r = &repr{typ: t, measuring: true}
		l.reprs[t] = r
		l.nest(t, func() { l.measure(r) })
		r.measuring = false
	case r.measuring:
		l.sink.Errorf(diag.RecursiveType, l.declaredAt(t), "type '%s' contains itself", t).
			Helpf("hold it through a pointer or a 'List'")
		panic(bailout{})
	}
	return r
}

// nest runs visit, which looks at the parts of t, within the limits on types.
func (l *lowerer) nest(t *types.Type, visit func()) {
	switch {
	case t.Depth() > maxTypeDepth || l.typeDepth > maxPartDepth:
		l.fatalf(diag.GenericSpecializationBudgetExceeded, l.here(l.declaredAt(t)),
			"types nest more than %d levels deep; one may be defined in terms of ever larger ones", maxTypeDepth)
	case len(l.reprs) > maxTypes:
		l.fatalf(diag.GenericSpecializationBudgetExceeded, l.here(l.declaredAt(t)), "the program needs more than %d types", maxTypes)
	}
	l.typeDepth++
	visit()
	l.typeDepth--
}

// declaredAt is where the user's type that t is made from was declared, or else where t is used.
func (l *lowerer) declaredAt(t *types.Type) source.Span {
	for ; t.Decl == nil || t.Decl.Is(types.Builtin); t = t.Elem() {
		if len(t.Args) == 0 {
			return l.here(source.Span{})
		}
	}
	return t.Decl.Span
}

func (l *lowerer) measure(r *repr) {
	l.rejectProvisionalArguments(r.typ)
	r.hasLambda = isLambda(r.typ) || isCallableInterface(r.typ)
	switch t := r.typ; t.Kind {
	case types.Void, types.None:
		r.size = 1
	case types.Scalar:
		r.size = int64(t.Scalar.Size())
	case types.Vector, types.Matrix:
		l.measureShape(r)
	case types.Pointer, types.NullPtr, types.Func:
		r.size = pointerSize
	case types.Array:
		l.measureArray(r)
	case types.Optional:
		l.include(r, t.Elem())
		r.needsInit = false
	case types.Pack:
		for _, elem := range t.Args {
			elem, _ = elem.Undirected()
			l.include(r, elem)
		}
	case types.Interface, types.Conjunction:
		r.owned, r.hasUnion, r.size = true, true, pointerSize
	case types.Named:
		l.measureNamed(r)
	default:
		l.fatalf(diag.Unsupported, l.here(source.Span{}), "type '%s' has no meaning with these generic arguments", t)
	}
	if r.height > maxPartDepth {
		l.fatalf(diag.LimitExceeded, l.here(l.declaredAt(r.typ)), "the fields of '%s' nest more than %d levels deep", r.typ, maxPartDepth)
	}
	if r.size > maxTypeSize {
		l.fatalf(diag.LimitExceeded, l.here(l.declaredAt(r.typ)), "type '%s' is larger than %d bytes", r.typ, int64(maxTypeSize))
	}
}

func (l *lowerer) measureShape(r *repr) {
	const maxLength = 1 << 12
	t := r.typ
	r.size, r.hasMatrix = l.repr(t.Elem()).size, t.Kind == types.Matrix
	isValid := t.Elem().Kind == types.Scalar || isNamed(t.Elem(), types.EnumDecl)
	for _, n := range t.Args[1:] {
		isValid = isValid && n.Kind == types.Const && n.Int > 0 && n.Int <= maxLength
		r.size *= n.Int
	}
	if !isValid {
		l.fatalf(diag.Unsupported, l.here(source.Span{}), "'%s' is not a valid vector or matrix type", t)
	}
}

func (l *lowerer) measureArray(r *repr) {
	t := r.typ
	if n := t.Args[1]; n.Kind != types.Const || n.Int < types.Unsized {
		l.fatalf(diag.InvalidArraySize, l.here(source.Span{}), "'%s' does not have a valid length", t)
	}
	l.include(r, t.Elem())
	r.hasArray, r.hasCount = true, r.hasCount || t.Args[1].IsProvisional()
	if n := int64(length(t)); n > maxTypeSize/max(r.size, 1) {
		r.size = maxTypeSize + 1
	} else {
		r.size *= n
	}
}

func (l *lowerer) measureNamed(r *repr) {
	t := r.typ
	switch {
	case isNamed(t, types.EnumDecl):
		r.size = l.repr(l.prog.TagType(t)).size
		return
	case t.IsClass():
		r.size, r.owned, r.hasHooks, r.needsInit, r.hasReference = pointerSize, true, true, true, true
		return
	case !isStruct(t):
		r.size, r.pinned = pointerSize, t.Decl.Is(types.NonCopyable) || typed.IsAtomic(t)
		return
	}
	r.fields, r.c = l.prog.Fields(t), l.prog.CLayout(t)
	for _, field := range r.fields {
		l.include(r, field.Type)
	}
	r.size = max(r.size, 1)
	r.isOveraligned = r.isOveraligned || r.c != nil && r.c.Align > heapAlignment
	r.pinned = r.pinned || t.Decl.Is(types.NonCopyable)
	r.nonEscaping = r.nonEscaping || t.Decl.Is(types.NonEscapable)
	if r.deinit, r.copier = l.prog.Hooks(t); r.hasDeinit() || r.copier.Decl != nil {
		r.owned = true
		r.hasHooks = !t.IsBuiltin("String")
		r.needsInit = r.hasHooks
	}
}

// include makes a part of type t one of r's.
func (l *lowerer) include(r *repr, t *types.Type) {
	part := l.repr(t)
	r.parts = append(r.parts, t)
	r.size += part.size
	r.height = max(r.height, part.height+1)
	r.owned = r.owned || part.owned
	r.hasHooks = r.hasHooks || part.hasHooks
	r.needsInit = r.needsInit || part.needsInit
	r.hasArray = r.hasArray || part.hasArray
	r.hasCount = r.hasCount || part.hasCount
	r.hasMatrix = r.hasMatrix || part.hasMatrix
	r.hasUnion = r.hasUnion || part.hasUnion
	r.hasLambda = r.hasLambda || part.hasLambda
	r.hasReference = r.hasReference || part.hasReference
	r.isOveraligned = r.isOveraligned || part.isOveraligned
	r.pinned = r.pinned || part.pinned
	r.nonEscaping = r.nonEscaping || part.nonEscaping
}

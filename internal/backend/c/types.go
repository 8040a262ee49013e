package c

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// scalarNames are the prelude's names for the scalars.
var scalarNames = [scalar.KindCount]string{
	scalar.Bool: "boolean",
	scalar.Int8: "i8", scalar.Int16: "i16", scalar.Int32: "i32", scalar.Int64: "i64", scalar.IntPtr: "i64",
	scalar.Uint8: "u8", scalar.Uint16: "u16", scalar.Uint32: "u32", scalar.Uint64: "u64", scalar.UintPtr: "u64",
	scalar.Half: "half", scalar.Float: "float", scalar.Double: "double",
}

// typeTable declares the types that the output mentions. Every aggregate is a struct, so that it can
// be assigned and returned: arrays, vectors and matrices have the one member e. Void is an empty
// struct except as a function's result.
type typeTable struct {
	names   map[*ir.Type]string
	pending []*ir.Type // aggregates that have a name, and perhaps no definition yet
	defined map[*ir.Type]bool
	vectors map[string]bool

	typedefs    bytes.Buffer
	definitions bytes.Buffer
}

func newTypeTable() typeTable {
	return typeTable{names: map[*ir.Type]string{}, defined: map[*ir.Type]bool{}, vectors: map[string]bool{}}
}

// name returns t as it is written in a cast.
func (tt *typeTable) name(t *ir.Type) string {
	if t.Kind == ir.Scalar {
		return scalarNames[t.Scalar]
	}
	if name, ok := tt.names[t]; ok {
		return name
	}
	var name string
	switch t.Kind {
	case ir.Lanes:
		name = tt.lanes(t.Scalar, t.Len)
	case ir.Pointer:
		name = tt.declare(t.Elem, "*")
	case ir.Function:
		// The signature's own types take their numbers first.
		tt.signature(t.Sig, "", nil)
		name = identifier('t', len(tt.names), "func")
		tt.typedefs.WriteString("typedef " + tt.signature(t.Sig, "(*"+name+")", nil) + ";\n")
	default:
		name = identifier('t', len(tt.names), typeHint(t))
		tt.pending = append(tt.pending, t)
		fmt.Fprintf(&tt.typedefs, "typedef %s %s %[2]s;\n", keyword(t), name)
	}
	tt.names[t] = name
	return name
}

func typeHint(t *ir.Type) string {
	switch t.Kind {
	case ir.Void:
		return "void"
	case ir.Vector:
		return t.Scalar.String() + strconv.Itoa(t.Len)
	case ir.Matrix:
		return fmt.Sprintf("%v%dx%d", t.Scalar, t.Len, t.Elem.Len)
	case ir.Array:
		return "array" + strconv.Itoa(t.Len)
	default:
		return t.Name
	}
}

// declare returns a declaration of the given name with type t.
func (tt *typeTable) declare(t *ir.Type, name string) string {
	typeName := tt.name(t)
	if strings.HasSuffix(typeName, "*") {
		return typeName + name
	}
	return typeName + " " + name
}

// signature returns a function declaration; paramNames may be nil. Extra declares further parameters.
func (tt *typeTable) signature(sig *ir.Signature, name string, paramNames []string, extra ...string) string {
	var params []string
	for i, param := range sig.Params {
		if paramNames == nil {
			params = append(params, tt.name(param.Type))
		} else {
			params = append(params, tt.declare(param.Type, paramNames[i]))
		}
	}
	if sig.Fixed != 0 {
		params = append(params[:sig.Fixed], "...")
	}
	if params = append(params, extra...); len(params) == 0 {
		params = []string{"void"}
	}
	if sig.Result.Kind == ir.Void {
		return "void " + call(name, params...)
	}
	return tt.declare(sig.Result, call(name, params...))
}

// finish returns the declarations of all the types named so far.
func (tt *typeTable) finish() []byte {
	for len(tt.pending) > 0 { // defining one may name more
		t := tt.pending[0]
		tt.pending = tt.pending[1:]
		tt.define(t)
	}
	return append(tt.typedefs.Bytes(), tt.definitions.Bytes()...)
}

func (tt *typeTable) define(t *ir.Type) {
	if !isAggregate(t) || t.Kind == ir.Lanes || tt.defined[t] {
		return
	}
	tt.defined[t] = true
	var members string
	switch t.Kind {
	case ir.Vector, ir.Matrix, ir.Array:
		tt.define(t.Elem)
		members = " " + tt.declare(t.Elem, "e["+strconv.Itoa(t.Len)+"];")
	case ir.Union:
		members = " u32 tag; union {" + tt.fields(t) + " };"
	default:
		members = tt.fields(t)
	}
	// The IR has already used its own idea of the size, in allocations for one.
	fmt.Fprintf(&tt.definitions, "%s %s {%s }%s;\n_Static_assert(sizeof(%[2]s) == %[5]d, \"layout\");\n",
		keyword(t), tt.name(t), members, alignmentOf(t), t.Size())
}

func (tt *typeTable) fields(t *ir.Type) string {
	if t.C != nil {
		return tt.statedFields(t)
	}
	var out strings.Builder
	for i, field := range t.Fields {
		tt.define(field.Type)
		out.WriteString(" " + tt.declare(field.Type, partName(t, i)) + ";")
	}
	return out.String()
}

func isAggregate(t *ir.Type) bool {
	return t.Kind != ir.Scalar && !isAddress(t)
}

func hasFields(t *ir.Type) bool { return t.Kind == ir.Struct || t.Kind == ir.Union }

// partName returns the member that holds a field, a case or an element.
func partName(t *ir.Type, i int) string {
	if hasFields(t) {
		return identifier('m', i, t.Fields[i].Name)
	}
	return "e[" + strconv.Itoa(i) + "]"
}

// braces returns what encloses the parts of t in an initializer.
func braces(t *ir.Type) (opening, closing string) {
	if hasFields(t) {
		return "{", "}"
	}
	return "{{", "}}"
}

// statedFields returns the members of a struct or union that has a layout of C's, in a form that gives it C's ABI too:
// no gap is filled by a member, which would count as an integer.
func (tt *typeTable) statedFields(t *ir.Type) string {
	var out strings.Builder
	var end int64
	skipTo := func(offset, align int64) {
		for size := int64(2); size <= 8 && ir.AlignUp(end, align) < offset; size *= 2 {
			if ir.AlignUp(ir.AlignUp(end, size), align) == offset {
				fmt.Fprintf(&out, " u%d : 0;", 8*size)
				return
			}
		}
	}
	for i, field := range t.Fields {
		tt.define(field.Type)
		skipTo(t.C.Offsets[i], t.C.Aligns[i])
		out.WriteString(" " + tt.declare(field.Type, partName(t, i)))
		if align := t.C.Aligns[i]; align != field.Type.Align() {
			fmt.Fprintf(&out, " __attribute__((packed, aligned(%d)))", align)
		}
		out.WriteString(";")
		end = max(end, t.C.Offsets[i]+field.Type.Size())
	}
	skipTo(t.C.Size, t.C.Align)
	return out.String()
}

// keyword returns how the definition of an aggregate starts.
func keyword(t *ir.Type) string {
	if t.IsOverlaid() {
		return "union"
	}
	return "struct"
}

func alignmentOf(t *ir.Type) string {
	if t.C == nil {
		return ""
	}
	return fmt.Sprintf(" __attribute__((aligned(%d)))", t.C.Align)
}

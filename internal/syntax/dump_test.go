package syntax

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// testNames is the outside of every body in these tests.
type testNames struct{}

func (testNames) IsType(Expr) bool { return false }

func (testNames) Classify(name string) NameKind {
	switch name {
	case "a", "b", "c", "d", "f", "v":
		return NameValue
	case "g":
		return NameGenericFunc
	case "T":
		return NameType
	case "G":
		return NameGenericType
	case "ns":
		return NameNamespace
	}
	return NameUnknown
}

// parsed is a file with the bodies of its top-level functions.
type parsed struct {
	files  source.Set
	sink   diag.Sink
	file   *File
	bodies []*Block
}

func parse(text string, v Version) *parsed {
	r := &parsed{}
	r.file = ParseFile(Lex(r.files.Add("test", text), 0, len(text), &r.sink), v, &r.sink)
	for _, d := range r.file.Decls {
		if f, ok := d.(*FuncDecl); ok && f.Body != nil {
			r.bodies = append(r.bodies, ParseBody(f.Body, testNames{}, &r.sink))
		}
	}
	return r
}

// reports lists the diagnostics as "line:code", by position.
func (r *parsed) reports() (list []string) {
	byStart := func(a, b *diag.Diagnostic) int { return int(a.Span.Start) - int(b.Span.Start) }
	for _, d := range slices.SortedStableFunc(slices.Values(r.sink.Diagnostics()), byStart) {
		list = append(list, fmt.Sprintf("%d:%d", r.files.Locate(d.Span.Start).Line, d.Code))
	}
	return list
}

// dump writes a tree as (Node field...), leaving out positions and zero fields.
func dump(node any) string {
	switch n := node.(type) {
	case Ident:
		if strings.HasPrefix(n.Text, "<") {
			return "<anonymous>"
		}
		return n.Text
	case *Name:
		if n.Global {
			return "::" + n.Text
		}
		return dump(Ident{Text: n.Text})
	case *Literal:
		return dumpLiteral(n)
	case *StringLiteral:
		return strconv.Quote(n.Value)
	case *Binary:
		return fmt.Sprintf("(%s %s %s)", dump(n.X), n.Op, dump(n.Y))
	case *Member:
		return dump(n.X) + n.Sep + n.Name.Text
	case *ExprStmt:
		return dump(n.X)
	case *DeclStmt:
		return strings.Trim(dump(n.Decls), "[]")
	case *Body:
		return "{...}"
	case Modifier:
		if n.Args == nil {
			return n.Name.Text
		}
	case string:
		return n
	}
	v := reflect.Indirect(reflect.ValueOf(node))
	if v.Kind() == reflect.Struct {
		return "(" + strings.Join(append([]string{v.Type().Name()}, dumpFields(v)...), " ") + ")"
	}
	var items []string
	for _, item := range v.Seq2() {
		items = append(items, dump(item.Interface()))
	}
	return "[" + strings.Join(items, " ") + "]"
}

func dumpFields(v reflect.Value) (fields []string) {
	for field, value := range v.Fields() {
		switch {
		case value.IsZero() || field.Type == reflect.TypeFor[source.Span]():
		case field.Anonymous:
			fields = append(fields, dumpFields(value)...)
		case value.Kind() == reflect.Bool:
			fields = append(fields, field.Name)
		case value.CanUint():
			fields = append(fields, fmt.Sprintf("%s=%d", field.Name, value.Uint()))
		default:
			if text := dump(value.Interface()); text != "" && text != "[]" {
				fields = append(fields, text)
			}
		}
	}
	return fields
}

func dumpLiteral(l *Literal) string {
	switch {
	case l.Kind == scalar.Int32:
		return strconv.FormatInt(int64(l.Bits), 10)
	case l.Kind.IsFloat():
		return fmt.Sprintf("%s:%v", l.Kind, scalar.ToFloat(l.Kind, l.Bits))
	case l.Kind.IsSigned():
		return fmt.Sprintf("%s:%d", l.Kind, int64(l.Bits))
	}
	return fmt.Sprintf("%s:%d", l.Kind, l.Bits)
}

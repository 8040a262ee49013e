package types

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/scalar"
)

// These bound a type's text, which can be exponential in the size of the program. Generated code has the text
// of each level of a nested type, so without the second it would be quadratic in the depth.
const (
	maxPrinted      = 400
	maxPrintedDepth = 10
)

type printer struct {
	strings.Builder
	depth int
}

// String writes t as a programmer would. A very long one is cut short, so the text is not unique.
func (t *Type) String() string {
	var p printer
	p.typ(t)
	return p.String()
}

// String writes the qualified name with its generic arguments: "List<int>.push".
func (r Ref) String() string {
	var p printer
	p.path(r.Decl, r.Args())
	return p.String()
}

// Spell makes a Named type print as the generic d with the given arguments, unless it has a spelling already.
// That shows the alias that a program wrote, and leaves out the defaults that it did not.
func (t *Type) Spell(d *Decl, args []*Type) {
	if t.spelled == nil {
		t.spelled = &Type{Decl: d, Args: args}
	}
}

// String returns the mode's keyword.
func (m Mode) String() string {
	return [...]string{"in", "out", "inout", "__ref", "__constref", "__consuming"}[m]
}

func (p *printer) list(open string, ts []*Type, separator, end string) {
	p.WriteString(open)
	for i, t := range ts {
		if i > 0 {
			p.WriteString(separator)
		}
		p.typ(t)
	}
	p.WriteString(end)
}

func (p *printer) path(d *Decl, args []*Type) {
	inherited := 0
	if parent := d.Parent; parent != nil {
		inherited = min(len(parent.Generics), len(args))
		if parent.Name != "" && (!parent.Kind.IsCallable() || d.Kind == GlobalDecl) {
			p.path(parent, args[:inherited])
			p.WriteByte('.')
		}
	}
	p.WriteString(d.Name)
	own := args[inherited:]
	if d.Kind == InterfaceDecl && len(args) == len(d.Generics) {
		own = own[:len(own)-1]
	}
	if len(own) == 0 {
		return
	}
	p.WriteByte('<')
	separator := ""
	for i, arg := range own {
		for _, elem := range arg.Elements() {
			p.WriteString(separator)
			if separator = ", "; elem.Kind == Const && d.Generics[inherited+i].Is(IsBool) {
				p.WriteString(strconv.FormatBool(elem.Int != 0))
			} else {
				p.typ(elem)
			}
		}
	}
	p.WriteByte('>')
}

func (p *printer) typ(t *Type) {
	if p.Len() > maxPrinted || p.depth == maxPrintedDepth {
		p.WriteString("...")
		return
	}
	p.depth++
	defer func() { p.depth-- }()
	switch t.Kind {
	case Error:
		p.WriteString("<error>")
	case Void:
		p.WriteString("void")
	case None:
		p.WriteString("none")
	case NullPtr:
		p.WriteString("nullptr")
	case Scalar:
		p.WriteString(t.Scalar.String())
	case Vector, Matrix:
		p.shape(t)
	case Array:
		p.typ(t.Elem())
		if t.Args[1].Kind == Const && t.Args[1].Int == Unsized {
			p.WriteString("[]")
		} else {
			p.list("[", t.Args[1:], "", "]")
		}
	case Pointer:
		p.list("Ptr<", t.Args[:1], "", "")
		if t.Args[1].Kind != Const || t.Args[1].Int != 0 {
			p.WriteString(", read-only")
		}
		if t.Args[2].Kind != Const || t.Args[2].Int != 0 {
			p.list(", address space ", t.Args[2:3], "", "")
		}
		if layout := t.Args[len(t.Args)-1]; layout.Decl != nil && layout.Decl.Name != "DefaultDataLayout" {
			p.list(", ", t.Args[3:], "", "")
		}
		p.WriteByte('>')
	case Optional:
		p.list("Optional<", t.Args, "", ">")
	case Tuple:
		p.list("Tuple<", t.Elem().Elements(), ", ", ">")
	case Named, Interface:
		if t = cmp.Or(t.spelled, t); t.Decl.Name == "__CVarArgs" {
			p.WriteString("...")
		} else {
			p.path(t.Decl, t.Args)
		}
	case Conjunction:
		if len(t.Args) == 0 {
			p.WriteString("any type")
		}
		p.list("", t.Args, " & ", "")
	case Func:
		p.list("functype(", t.Args[2].Elements(), ", ", ") -> ")
		p.typ(t.Args[0])
	case Directed:
		p.list(Mode(t.Int).String()+" ", t.Args, "", "")
	case Pack:
		p.list("(", t.Args, ", ", ")")
	default:
		p.dependent(t)
	}
}

func (p *printer) shape(t *Type) {
	switch {
	case t.IsConcrete() && t.Elem().Kind == Scalar:
		p.typ(t.Elem())
		p.list("", t.Args[1:], "x", "")
	case t.Kind == Vector:
		p.list("vector<", t.Args, ", ", ">")
	default:
		p.list("matrix<", t.Args, ", ", ">")
	}
}

func (p *printer) dependent(t *Type) {
	switch t.Kind {
	case Const:
		switch {
		case t.Decl != nil:
			p.WriteString(t.Decl.Name)
		case t.Args != nil:
			p.typ(t.Elem())
		default:
			p.WriteString(strconv.FormatInt(t.Int, 10))
		}
	case Param:
		p.WriteString(t.Decl.Name)
	case Projection:
		p.list("", t.Args[len(t.Args)-1:], "", "."+t.Decl.Name)
	case Opened:
		p.list("", t.Args, "", ".This")
	case Expand:
		p.list("expand ", t.Args, "", "")
	case Each:
		p.list("each ", t.Args, "", "")
	case PackQuery:
		if PackOp(t.Int) == Keep {
			p.typ(t.Elem())
			return
		}
		p.list([...]string{"countof", "__first", "__last", "__trimFirst", "__trimLast", "__packBranch"}[t.Int]+"(", t.Args, ", ", ")")
	case Arith:
		if op := scalar.Op(t.Int).String(); len(t.Args) == 1 {
			p.list(op, t.Args, "", "")
		} else {
			p.list("(", t.Args, " "+op+" ", ")")
		}
	case Cast:
		p.list(t.Scalar.String()+"(", t.Args, "", ")")
	case Choice:
		p.list("(", t.Args[:1], "", " ? ")
		p.list("", t.Args[1:], " : ", ")")
	case Measure:
		p.list([...]string{"sizeof(", "alignof("}[t.Int], t.Args[:1], "", ")")
	}
}

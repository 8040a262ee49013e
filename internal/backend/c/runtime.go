package c

import (
	_ "embed" // the run-time support is kept as C source
	"fmt"
	"strings"

	"github.com/slango-lang/slango/internal/cformat"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// The run-time support. A program gets the prelude and only those other pieces that it uses.
var (
	//go:embed runtime/prelude.c
	prelude string
	//go:embed runtime/symbol.c
	symbolSupport string
	//go:embed runtime/trap.c
	trapSupport string
	//go:embed runtime/faults.c
	faultSupport string
	//go:embed runtime/memory.c
	memorySupport string
	//go:embed runtime/move.c
	moveSupport string
	//go:embed runtime/write.c
	writeSupport string
	//go:embed runtime/format.c
	formatSupport string
	//go:embed runtime/half.c
	halfSupport string
	//go:embed runtime/reverse.c
	reverseSupport string
)

// need adds pieces of support to the program, each once, in the order given.
func (p *printer) need(pieces ...string) {
	for _, piece := range pieces {
		if !p.included[piece] {
			p.included[piece] = true
			p.support.WriteString("\n" + piece)
		}
	}
}

// where returns the literal that starts the message of a trap.
func (p *printer) where(at source.Span) string {
	loc := p.files.Locate(at.Start)
	if loc.Line == 0 {
		return `""`
	}
	return quote(fmt.Sprintf("%s:%d: ", loc.Path, loc.Line))
}

func (p *printer) trap(at source.Span, message string) string {
	p.need(trapSupport)
	return call("sl_trap", p.where(at), message)
}

// primitive returns the expression for an OpRuntime.
func (f *function) primitive(v *ir.Inst) string {
	args := f.arguments(v.Args)
	switch primitive := ir.Primitive(v.Imm); primitive {
	case ir.Allocate:
		f.need(trapSupport, memorySupport)
		return call("sl_allocate", args[0], f.where(v.Span))
	case ir.Reallocate:
		f.need(trapSupport, memorySupport)
		return call("sl_reallocate", args[0], args[1], f.where(v.Span))
	case ir.Deallocate:
		f.need(trapSupport, memorySupport)
		return call("free", args...)
	case ir.MoveBytes:
		f.need(moveSupport)
		return call("sl_move_bytes", args...)
	case ir.Write:
		f.need(writeSupport)
		return call("sl_write", args...)
	case ir.FormatInt, ir.FormatUint, ir.FormatFloat:
		f.need(formatSupport)
		return call("snprintf", "(char *)"+args[0], args[1], "(char *)"+args[2], f.printable(v.Args[3]))
	case ir.Abort:
		return f.trap(v.Span, "(char *)"+args[0])
	default:
		panic(fmt.Sprintf("c: unknown primitive %v", primitive))
	}
}

func (f *function) printf(v *ir.Inst) string {
	f.need(formatSupport)
	args := []string{quote(v.Text)}
	next := func() *ir.Inst { return v.Args[len(args)-1] }
	for piece := range cformat.Pieces(v.Text) {
		spec := piece.Spec
		if spec == nil {
			continue
		}
		for _, size := range [...]int{spec.Width, spec.Precision} {
			if size == cformat.Star {
				args = append(args, f.argument(next()))
			}
		}
		if spec.Verb == 's' {
			args = append(args, call("sl_printable_text", f.argument(next())))
		} else {
			args = append(args, f.printable(next()))
		}
	}
	return call("printf", args...)
}

// printable returns v as an argument for one of C's conversions.
func (f *function) printable(v *ir.Inst) string {
	if v.Type.Kind == ir.Scalar && v.Type.Scalar.IsFloat() {
		return call("sl_printable", f.value(v))
	}
	return f.value(v)
}

func call(callee string, args ...string) string {
	return callee + "(" + strings.Join(args, ", ") + ")"
}

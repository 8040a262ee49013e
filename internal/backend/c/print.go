// Package c prints Legal IR as one C translation unit for gcc or clang on a 64-bit target.
//
// The output is C11 with a few extensions that both compilers share: empty structs and arrays,
// which have size zero as in the IR, builtins in place of the heavier headers, and asm labels.
// Arithmetic has package scalar's meaning, with no undefined behaviour.
//
// Every name from the program is printed after a letter and a number (f3_push, t1_List, v7_count),
// so none can collide with another, a keyword or a name in a system header.
package c

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// printer holds the sections of the output, which fill up in any order.
type printer struct {
	files *source.Set

	support      bytes.Buffer
	types        typeTable
	declarations bytes.Buffer
	code         writer

	included map[string]bool
	funcs    map[*ir.Func]string
	globals  map[*ir.Global]string
	punned   punnedTypes
}

// Print returns the C for a module whose functions are all Legal. It defines main if m has an Entry.
func Print(m *ir.Module, files *source.Set) []byte {
	p := &printer{
		files:    files,
		types:    newTypeTable(),
		included: map[string]bool{},
		funcs:    make(map[*ir.Func]string, len(m.Funcs)),
		globals:  make(map[*ir.Global]string, len(m.Globals)),
		punned:   findPunnedTypes(m),
	}
	for i, g := range m.Globals {
		p.declareGlobal(i, g)
	}
	for i, f := range m.Funcs {
		p.declareFunc(i, f)
	}
	if m.Entry != nil {
		p.defineMain(m.Entry)
	}
	for _, f := range m.Funcs {
		if f.Body != nil {
			p.defineFunc(f)
		}
	}
	blankLine := []byte("\n")
	return slices.Concat([]byte(prelude), p.support.Bytes(), blankLine, p.types.finish(), blankLine,
		p.declarations.Bytes(), p.code.finish())
}

func (p *printer) declareGlobal(index int, g *ir.Global) {
	name := identifier('g', index, g.Name)
	p.globals[g] = name
	if g.ReadOnly {
		name = "const " + name
	}
	p.declarations.WriteString("static " + p.types.declare(g.Type, name))
	if g.Init != nil {
		p.declarations.WriteString(" = ")
		p.initializer(g.Type, g.Init)
	}
	p.declarations.WriteString(";\n")
}

func (p *printer) initializer(t *ir.Type, c *ir.Constant) {
	out := &p.declarations
	switch {
	case t.Kind == ir.Scalar:
		out.WriteString(literal(t.Scalar, c.Bits))
	case isAddress(t):
		fmt.Fprintf(out, "(%s)%dull", p.types.name(t), c.Bits)
	case len(c.Elems) == 0:
		out.WriteString("{}")
	default:
		opening, closing := braces(t)
		out.WriteString(opening)
		for i := range c.Elems {
			if i > 0 {
				out.WriteString(", ")
			}
			p.initializer(partType(t, i), &c.Elems[i])
		}
		out.WriteString(closing)
	}
}

func (p *printer) declareFunc(index int, f *ir.Func) {
	name := identifier('f', index, f.Name)
	p.funcs[f] = name
	head := p.types.signature(f.Sig, name, nil)
	if f.Inline == ir.InlineNever {
		head = "__attribute__((noinline)) " + head
	}
	switch {
	case isLinked(f):
		p.need(symbolSupport)
		head += " " + call("SL_SYMBOL", quote(linkerName(f.Symbol)))
	case f.Inline == ir.InlineNever:
		head = "static " + head
	default:
		// Only a hint, even for InlineAlways: gcc rejects always_inline on a recursive function.
		head = "static inline " + head
	}
	p.declarations.WriteString(head + ";\n")
}

// isLinked reports whether the linker sees f. A program's own exported main is an ordinary
// function here, because C's main is the one that builds the globals.
func isLinked(f *ir.Func) bool {
	return f.Body == nil || f.Symbol != "" && f.Symbol != "main"
}

func (p *printer) defineMain(entry *ir.Func) {
	p.need(trapSupport, faultSupport)
	fmt.Fprintf(&p.declarations, `
int main(int argc, char **argv) {
	sl_catch_faults();
	return %s(argc, (u8 **)argv);
}
`, p.funcs[entry])
}

func (p *printer) defineFunc(fn *ir.Func) {
	f := newFunction(p, fn)
	names := make([]string, len(fn.Body.Params))
	for i, param := range fn.Body.Params {
		names[i] = f.name(param)
	}
	head := p.types.signature(fn.Sig, p.funcs[fn], names)
	if !isLinked(fn) {
		head = "static " + head
	}
	p.code.blankLine()
	f.at(fn.Span)
	p.code.open(head)
	f.region(fn.Body, nil)
	p.code.close()
}

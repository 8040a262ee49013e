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

	"github.com/slango-lang/slango/internal/ctext"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/source"
)

// Options say what to add to a program.
type Options struct {
	// Stats makes it count its allocations, retains and releases, and print the figures last on standard error.
	Stats bool
	// Debug attributes every piece of code to its very line, at the cost of more #line directives.
	Debug bool
	// Unoptimized, if set, picks the functions that the C compiler is to leave as they are.
	Unoptimized func(*ir.Func) bool
}

// Unit is a printed program.
type Unit struct {
	Text      []byte
	Libraries []string // the linker's options for those that it needs
}

// printer holds the sections of the output, which fill up in any order.
type printer struct {
	options Options
	files   *source.Set
	level   isa.Level

	support      bytes.Buffer
	types        typeTable
	declarations bytes.Buffer
	code         writer

	included  map[string]bool
	usesMath  bool
	threads   bool // the code may run on two threads at once
	funcs     map[*ir.Func]string
	takesLine map[*ir.Func]bool
	globals   map[*ir.Global]string
	punned    punnedTypes
}

// Print returns the C for a module whose functions are all Legal. It defines main if m has an Entry.
func Print(m *ir.Module, files *source.Set, options Options) Unit {
	p := &printer{
		options:  options,
		files:    files,
		level:    m.Level,
		types:    newTypeTable(),
		included: map[string]bool{},
		threads:  m.MayUseThreads(),
		funcs:    make(map[*ir.Func]string, len(m.Funcs)),
		globals:  make(map[*ir.Global]string, len(m.Globals)),
		punned:   findPunnedTypes(m),
	}
	p.takesLine = p.findLineTakers(m)
	p.code.exact = options.Debug
	p.need("prelude.c")
	p.requireLevel(m.Level)
	if options.Stats {
		p.need("stats.c") // first, as it changes what the other files do
	}
	for i, g := range m.Globals {
		p.declareGlobal(i, g)
	}
	for i, f := range m.Funcs {
		if isPrinted(f) {
			p.declareFunc(i, f)
		}
	}
	for _, f := range m.Funcs {
		if f.Body != nil && isPrinted(f) {
			p.defineFunc(f)
		}
	}
	if m.Entry != nil {
		p.defineMain(m.Entry)
	}
	own := p.userText(m)
	text := slices.Concat(p.support.Bytes(), p.types.finish(), []byte("\n"), p.declarations.Bytes(), p.code.finish(), own)
	return Unit{text, p.libraries()}
}

func (p *printer) declareGlobal(index int, g *ir.Global) {
	name := identifier('g', index, g.Name)
	p.globals[g] = name
	if g.ReadOnly {
		name = "const " + name
	}
	if g.External {
		p.declarations.WriteString("extern ")
	}
	if g.Symbol == "" {
		p.declarations.WriteString("static " + p.types.declare(g.Type, name))
	} else {
		p.need("symbol.c")
		p.declarations.WriteString(p.types.declare(g.Type, name) + " " + call("SL_SYMBOL", quote(g.Symbol)))
	}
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
			p.initializer(t.Part(i), &c.Elems[i])
		}
		out.WriteString(closing)
	}
}

func (p *printer) declareFunc(index int, f *ir.Func) {
	p.funcs[f] = identifier('f', index, f.Name)
	p.usesMath = p.usesMath || f.Body == nil // it may be one of the math library's
	head := p.head(f, nil)
	staysApart := f.Inline == ir.InlineNever
	if f.Body != nil && p.options.Unoptimized != nil && p.options.Unoptimized(f) {
		p.need("unoptimized.c")
		head, staysApart = "SL_UNOPTIMIZED "+head, true
	}
	if staysApart {
		head = "__attribute__((noinline)) " + head
	}
	if f.Body == nil && ctext.ReturnsTwice(f.Symbol) {
		head = "__attribute__((returns_twice)) " + head
	}
	switch {
	case isLinked(f):
		p.need("symbol.c")
		head += " " + call("SL_SYMBOL", quote(linkerName(f.Symbol)))
	case f.Startup:
		head = "static __attribute__((constructor)) " + head
	case staysApart:
		head = "static " + head
	default:
		// Only a hint, even for InlineAlways: gcc rejects always_inline on a recursive function.
		head = "static inline " + head
	}
	opening, closing := p.guard(f.Level)
	p.declarations.WriteString(opening + p.attribute(f) + head + ";\n" + builtinMacro(f, p.funcs[f]) + closing)
}

// isLinked reports whether the linker sees f. A program's own exported main is an ordinary
// function here, because C's main is the one that builds the globals.
func isLinked(f *ir.Func) bool {
	return f.Body == nil && f.Text == nil || f.Symbol != "" && f.Symbol != "main"
}

// defineMain comes after the other functions, which decide what it has to set up.
func (p *printer) defineMain(entry *ir.Func) {
	p.need("faults.c")
	p.need("finish.c")
	setUp := ""
	if p.included["arguments.c"] {
		setUp = "\n\tsl_argc = argc, sl_argv = (u8 **)argv;"
	}
	fmt.Fprintf(&p.declarations, `
int main(int argc, char **argv) {
	static sl_spare_stack spare;
	sl_catch_faults(&spare);%s
	SL_IF_STATS(sl_start_stats());
	int code = sl_finish_output(%s(argc, (u8 **)argv));
	SL_IF_STATS(sl_finish_stats());
	return code;
}
`, setUp, p.funcs[entry])
}

func (p *printer) defineFunc(fn *ir.Func) {
	f := newFunction(p, fn)
	names := make([]string, len(fn.Body.Params))
	for i, param := range fn.Body.Params {
		if names[i] = f.name(param); param.Flags&ir.Exclusive != 0 {
			names[i] = "restrict " + names[i]
		}
	}
	head := p.head(fn, names)
	if !isLinked(fn) {
		head = "static " + head
	}
	p.code.blankLine()
	opening, closing := p.guard(fn.Level)
	p.code.directive(opening)
	f.at(fn.Span)
	p.code.open(p.attribute(fn) + head)
	if fn.Versions != nil {
		f.dispatch()
	} else {
		f.region(fn.Body, nil)
	}
	p.code.close()
	p.code.directive(closing)
}

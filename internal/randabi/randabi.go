// Package randabi writes seeded random pairs of a C file and a Slang program that must agree on layout and calling convention.
//
// Each side fills records and scalars with known values and passes them to the other, which checks them:
// as arguments, results, variadic arguments and arguments of a callback. The program prints each
// disagreement, and then "done".
package randabi

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Pair is the text of the two files.
type Pair struct{ C, Slang string }

// side is one language's text so far.
type side struct{ strings.Builder }

func (s *side) line(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

type generator struct {
	*rand.Rand
	c, slang, main side
	records        []*record
	names          int
}

// Generate returns a pair with as many records as functions.
func Generate(seed uint64, count int) Pair {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.c.line("#include <stdarg.h>\n#include <stdbool.h>\n#include <stdint.h>\n#include <stdio.h>\ntypedef unsigned uint;")
	g.c.line("enum Level { Low, High = 3 };\ntypedef enum Level Level;")
	g.c.line(`void expect(bool holds, const char *what) { if (!holds) puts(what); }`)
	g.slang.line("[UnscopedEnum] __extern_cpp enum Level : uint { Low, High = 3 }")
	g.slang.line("__extern_cpp void expect(bool holds, NativeString what);")
	for range count {
		g.declare()
	}
	for range count {
		g.function()
	}
	g.slang.line("void main()\n{\n%sprintf(\"done\\n\");\n}", &g.main.Builder)
	return Pair{g.c.String(), g.slang.String()}
}

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

// A variable has a value for each of its leaves, as a pair of expressions that both languages read alike.
type variable struct {
	name, typ string
	leaves    [][2]string
}

func (g *generator) variable() variable {
	v, t := variable{name: g.name("v")}, g.valueType()
	for t.record != nil && !t.record.isPassable {
		t = g.valueType()
	}
	v.typ, v.leaves = t.name, g.leaves(v.name, t, 0)
	return v
}

func (v variable) define(s *side) {
	s.line("%s %s = {};", v.typ, v.name)
	v.set(s)
}

func (v variable) set(s *side) {
	for _, leaf := range v.leaves {
		s.line("%s = %s;", leaf[0], leaf[1])
	}
}

func (v variable) check(s *side, where string) {
	for _, leaf := range v.leaves {
		s.line(`expect(%s == %s, "%s: %[1]s");`, leaf[0], leaf[1], where)
	}
}

// function writes one that checks its arguments, passes them on to a callback, and returns what that gives.
func (g *generator) function() {
	name, result, extra := g.name("f"), g.variable(), []variable{}
	params := make([]variable, 1+g.IntN(10))
	var declared, types, names []string
	for i := range params {
		p := g.variable()
		params[i], declared, types, names = p, append(declared, p.typ+" "+p.name), append(types, p.typ), append(names, p.name)
	}
	list, dots := strings.Join(declared, ", "), ""
	for g.oneIn(2) {
		extra, dots = append(extra, g.variable()), ", ..."
	}

	g.c.line("%s %s(%s, %[1]s (*back)(%[3]s)%s) {", result.typ, name, list, dots)
	if len(extra) > 0 {
		g.c.line("va_list rest;\nva_start(rest, back);")
		for _, v := range extra {
			g.c.line("%s %s = va_arg(rest, %s);", v.typ, v.name, promoted(v.typ))
			v.check(&g.c, name+" variadic")
		}
		g.c.line("va_end(rest);")
	}
	g.slang.line("__extern_cpp %s %s(%s, functype(%s) -> %[1]s back%[5]s);", result.typ, name, list, strings.Join(types, ", "), dots)
	g.slang.line("%s back_%s(%s)\n{", result.typ, name, list)
	for _, p := range params {
		p.check(&g.c, name)
		p.check(&g.slang, name+" callback")
	}
	result.define(&g.slang)
	g.slang.line("return %s;\n}", result.name)
	g.c.line("%s %s = back(%s);", result.typ, result.name, strings.Join(names, ", "))
	result.check(&g.c, name+" callback's result")
	g.c.line("return %s;\n}", result.name)

	g.slang.line("void test_%s()\n{", name)
	names = append(names, "back_"+name)
	for i, v := range slices.Concat(params, extra) {
		if v.define(&g.slang); i >= len(params) {
			names = append(names, v.name)
		}
	}
	g.slang.line("let %s = %s(%s);", result.name, name, strings.Join(names, ", "))
	result.check(&g.slang, name+" result")
	g.slang.line("}")
	g.main.line("test_%s();", name)
}

func promoted(name string) string {
	switch name {
	case "float":
		return "double"
	case "bool", "int8_t", "uint8_t", "int16_t", "uint16_t":
		return "int"
	}
	return name
}

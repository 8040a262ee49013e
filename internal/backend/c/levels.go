package c

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
)

// isPrinted is false for a function that only its Versions stand for: other code cannot pass it lanes,
// and does not call it unless it has a version that runs anywhere.
func isPrinted(f *ir.Func) bool {
	return f.Versions == nil || slices.ContainsFunc(f.Versions, func(v *ir.Func) bool { return v.Level == f.Level }) &&
		!f.Sig.Result.HoldsLanes() && !slices.ContainsFunc(f.Sig.Params, func(p ir.Param) bool { return p.Type.HoldsLanes() })
}

func levelMacro(prefix string, l isa.Level) string { return prefix + strings.ToUpper(l.String()) }

// architecture returns the macro that is defined where the C compiler can build for a level, and the architecture's name.
func architecture(l isa.Level) (macro, name string) {
	if l.IsX86() {
		return "SL_CAN_X86", "x86-64"
	}
	return "SL_CAN_ARM", "AArch64"
}

// attribute returns what starts the declaration of a function so that it is built for its level.
func (p *printer) attribute(f *ir.Func) string {
	if f.Level == isa.Baseline {
		return ""
	}
	p.need("levels.c")
	return levelMacro("SL_FOR_", f.Level) + " "
}

// requireLevel stops a C compiler for another architecture than that of the level which all the code needs.
func (p *printer) requireLevel(l isa.Level) {
	if l != isa.Baseline {
		p.need("levels.c")
		macro, name := architecture(l)
		p.support.WriteString("#ifndef " + macro + "\n#error \"-march=" + l.String() + " needs a C compiler for " + name + "\"\n")
		p.support.WriteString("#define " + levelMacro("SL_FOR_", l) + "\n#endif\n\n")
	}
}

// guard returns the lines between which code for a level must stand, if the C compiler may be for another architecture.
func (p *printer) guard(l isa.Level) (opening, closing string) {
	if l == p.level || l == isa.Baseline {
		return "", ""
	}
	macro, _ := architecture(l)
	return "#ifdef " + macro + "\n", "#endif\n"
}

// dispatch prints a body that calls the first of the function's Versions which the processor can run.
func (f *function) dispatch() {
	for _, version := range f.source.Versions {
		args := f.arguments(f.source.Body.Params)
		if f.takesLine[version] && f.takesLine[f.source] {
			args = append(args, callersLine)
		} else if f.takesLine[version] {
			args = append(args, `""`)
		}
		run := "return " + call(f.funcs[version], args...) + ";"
		if version.Sig.Result.Kind == ir.Void {
			run = call(f.funcs[version], args...) + "; return;"
		}
		opening, closing := f.guard(version.Level)
		if opening != "" {
			run = "if (" + levelMacro("SL_HAS_", version.Level) + ") { " + run + " }"
		}
		f.code.directive(opening)
		f.code.statement(run)
		f.code.directive(closing)
	}
}

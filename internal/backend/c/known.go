package c

import (
	"fmt"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A C compiler knows some of the library's functions by name, and so would not know them under ours.

// knownShape returns the result and parameters of a function that C compilers expand or fold, by the letters of shapeOf.
func knownShape(symbol string) string {
	switch symbol {
	case "memcpy", "memmove":
		return "pppl"
	case "memset":
		return "ppil"
	case "memcmp", "strncmp":
		return "ippl"
	case "strcmp":
		return "ipp"
	case "strlen":
		return "lp"
	case "abs":
		return "ii"
	case "labs", "llabs":
		return "ll"
	case "sqrt", "fabs", "floor", "ceil", "trunc", "rint":
		return "dd"
	case "sqrtf", "fabsf", "floorf", "ceilf", "truncf", "rintf":
		return "ff"
	}
	return ""
}

func shapeOf(t *ir.Type) string {
	switch {
	case t.Kind == ir.Pointer:
		return "p"
	case t.Is(scalar.Int32):
		return "i"
	case t.IsInteger() && t.Size() == 8:
		return "l"
	case t.Is(scalar.Float):
		return "f"
	case t.Is(scalar.Double):
		return "d"
	}
	return "?"
}

// builtinMacro returns a macro that turns the calls of a known function into those of its builtin, and leaves its address alone.
func builtinMacro(f *ir.Func, name string) string {
	known := knownShape(f.Symbol)
	if known == "" || f.Body != nil {
		return ""
	}
	shape := shapeOf(f.Sig.Result)
	var params, args []string
	for i, param := range f.Sig.Params {
		shape += shapeOf(param.Type)
		params, args = append(params, fmt.Sprint("a", i)), append(args, fmt.Sprint("a", i))
		if param.Type.Kind == ir.Pointer {
			args[i] = "(void *)(" + args[i] + ")"
		}
	}
	if shape != known {
		return ""
	}
	return "#define " + call(name, params...) + " " + call("__builtin_"+f.Symbol, args...) + "\n"
}

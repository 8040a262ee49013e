package c

import (
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
)

// FuncIndex returns which of m's functions has a name in the C.
func FuncIndex(m *ir.Module, name string) (int, bool) {
	i, ok := numberIn('f', name)
	return i, ok && i < len(m.Funcs) && identifier('f', i, m.Funcs[i].Name) == name
}

// GlobalIndex returns which of m's globals has a name in the C.
func GlobalIndex(m *ir.Module, name string) (int, bool) {
	i, ok := numberIn('g', name)
	return i, ok && i < len(m.Globals) && identifier('g', i, m.Globals[i].Name) == name
}

// InstID returns the ID of the instruction that a local variable in the C stands for.
func InstID(name string) (int32, bool) {
	id, ok := numberIn('v', name)
	return int32(id), ok
}

func numberIn(kind byte, name string) (int, bool) {
	digits, _, _ := strings.Cut(name[min(1, len(name)):], "_")
	n, err := strconv.ParseUint(digits, 10, 31)
	return int(n), err == nil && name[0] == kind
}

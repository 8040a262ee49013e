package ctext

import "strings"

// ReturnsTwice reports whether C compilers know this of a function by its name.
func ReturnsTwice(symbol string) bool {
	switch strings.TrimLeft(symbol, "_") {
	case "setjmp", "sigsetjmp", "savectx", "vfork", "getcontext":
		return true
	}
	return false
}

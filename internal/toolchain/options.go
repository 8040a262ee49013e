package toolchain

import (
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// Product is the kind of file to build.
type Product uint8

// The products.
const (
	Program Product = iota
	SharedLibrary
	StaticLibrary
	Object // position-independent, so that it links into any of the others
)

// Options say how to compile. Paths are absolute.
type Options struct {
	Product  Product
	Optimize int  // 0 to 3
	Debug    bool // which level 0 and Sanitize imply
	Sanitize bool // stop at the first memory error or undefined behaviour

	// Files are C sources, objects and libraries.
	Files []string
	// Defines are the -D options for those sources. The generated code does without, as they could clash with its names.
	Defines []string
	// Compile and Link are more options for the preprocessor and for the linker, such as -I/dir and -lm.
	Compile, Link []string

	// Name is what programs will ask for a shared library by. One that has a name must define or link all that it uses.
	Name string
	// Exports are the only symbols that a library shows. If it is nil, the library shows all.
	Exports []string
	// Amend, if set, rewrites the file that has been built. AmendKey has to tell it from any other such function.
	Amend    func([]byte) []byte
	AmendKey string
}

// IsSource reports whether the C compiler compiles a file of this name.
func IsSource(path string) bool {
	return slices.Contains([]string{".c", ".s", ".S"}, filepath.Ext(path))
}

// IsShared reports whether path has the name of a shared library, which may end in a version.
func IsShared(path string) bool {
	return slices.Contains([]string{".so", ".dylib", ".dll"}, filepath.Ext(strings.TrimRight(path, ".0123456789")))
}

// SharedName adds the system's extension for a shared library to a name.
func SharedName(name string) string {
	switch {
	case isELF:
		return name + ".so"
	case isApple:
		return name + ".dylib"
	}
	return name + ".dll"
}

// IsArchive reports whether path has the name of a static library.
func IsArchive(path string) bool { return filepath.Ext(path) == ".a" || filepath.Ext(path) == ".lib" }

// IsInput reports whether a file of this name can be among the Files of a build.
func IsInput(path string) bool {
	return IsSource(path) || IsShared(path) || IsArchive(path) || filepath.Ext(path) == ".o" || filepath.Ext(path) == ".obj"
}

// generatedFlags are for slango's own C, and not for the user's.
var generatedFlags = [...]string{
	"-ffp-contract=off", // fusing a*b+c would make results depend on the level and the processor
	"-fno-math-errno",
}

// flags returns the options that decide what is made of any C.
func (o Options) flags() []string {
	flags := []string{"-O" + strconv.Itoa(o.Optimize)}
	switch o.Product {
	case SharedLibrary:
		flags = append(flags, "-fPIC", "-shared")
	case Object:
		flags = append(flags, "-fPIC", "-c")
	}
	if runtime.GOOS == "linux" {
		flags = append(flags, "-fstack-clash-protection") // or a large frame steps over the guard page, into another thread's stack
	}
	if o.Debug || o.Optimize == 0 || o.Sanitize {
		flags = append(flags, "-g")
	}
	if o.Debug && o.Optimize == 0 {
		flags = append(flags, "-gdwarf-4") // which keeps addresses in the entries, where Amend can copy them from
	}
	if o.Sanitize {
		flags = append(flags, "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer",
			// The end of an empty list is null plus zero, which both compilers define but this check reports.
			"-fno-sanitize=pointer-overflow")
	}
	return append(flags, o.Compile...)
}

// forObject returns the options for compiling one part of the product.
func (o Options) forObject() Options {
	return Options{Product: Object, Optimize: o.Optimize, Debug: o.Debug, Sanitize: o.Sanitize, Compile: o.Compile, Defines: o.Defines}
}

// valuesOf returns the values of an option such as -L, whether they are attached to it or follow it.
func valuesOf(option string, args []string) (values []string) {
	for i, arg := range args {
		if value, ok := strings.CutPrefix(arg, option); ok && value != "" {
			values = append(values, value)
		} else if ok && i+1 < len(args) {
			values = append(values, args[i+1])
		}
	}
	return values
}

package slango

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/debuginfo"
	"github.com/slango-lang/slango/internal/toolchain"
)

// recipe returns the program's C, and how to compile and link it.
func (p *Program) recipe(b *builder) ([]byte, toolchain.Options) {
	unit := p.unit()
	how := toolchain.Options{
		Product: p.options.Product, Optimize: p.options.Optimize.level(), Debug: p.options.Debug, Sanitize: b.Sanitize,
		Files:   absolute(b.Files),
		Compile: slices.Concat(p.options.includeFlags(p.path), b.packages.Compile),
	}
	if len(b.Files) > 0 {
		how.Defines = defineFlags(p.options.Defines)
	}
	var imported []string
	for _, library := range p.importedLibraries() {
		if option := linkOption(library); strings.HasPrefix(option, "-l") {
			imported = append(imported, option)
		} else {
			how.Files = append(how.Files, option)
		}
	}
	how.Link = slices.Concat(prefixed("-L", absolute(b.LibraryPaths)), prefixed("-l", b.Libraries), imported, b.packages.Link)
	if len(how.Files) > 0 || len(how.Link) > 0 {
		how.Link = append(how.Link, "-lm", "-pthread") // C tends to take them for granted
	} else {
		how.Link = unit.Libraries
	}
	if b.output != "" && how.Product != toolchain.Program {
		how.Name, how.Exports = filepath.Base(b.output), p.exportedSymbols()
	}
	if how.Debug && how.Optimize == 0 && p.outline != nil {
		how.Amend, how.AmendKey = debuginfo.Program{Module: p.module, Outline: p.outline, Files: p.files}.Describe, p.fingerprint()
	}
	return unit.Text, how
}

// fingerprint stands for the sources and the compiler, of which the C alone does not tell all.
func (p *Program) fingerprint() string {
	hash := sha256.New()
	describeSelf(hash)
	for _, file := range p.files.Files() {
		_, _ = fmt.Fprintf(hash, "%d %s", len(file.Text), file.Text) // a hash takes all that it is given
	}
	return string(hash.Sum(nil))
}

// includeFlags let C include what Slang could.
func (o Options) includeFlags(main string) []string {
	if o.FS != nil {
		return nil
	}
	dir, _ := filepath.Split(main)
	return append([]string{"-iquote" + toolchain.Absolute(dir)}, prefixed("-I", absolute(o.SearchPaths))...)
}

// defineFlags give a macro with no value C's usual one.
func defineFlags(defines map[string]string) (flags []string) {
	for _, name := range slices.Sorted(maps.Keys(defines)) {
		flags = append(flags, "-D"+strings.TrimSuffix(name+"="+defines[name], "="))
	}
	return flags
}

// importedLibraries returns the names in the [DllImport] attributes of the functions that are called.
func (p *Program) importedLibraries() (names []string) {
	for _, f := range p.module.Funcs {
		if f.Library != "" && !slices.Contains(names, f.Library) {
			names = append(names, f.Library)
		}
	}
	return names
}

// linkOption returns the -l option or the path that a [DllImport] attribute stands for.
func linkOption(library string) string {
	switch extension := filepath.Ext(library); {
	case strings.ContainsAny(library, `/\`):
		if !toolchain.IsInput(library) {
			library = toolchain.SharedName(library)
		}
		return toolchain.Absolute(library)
	case extension == ".dll" || extension == ".dylib":
		library = strings.TrimSuffix(library, extension)
	case toolchain.IsInput(library):
		return "-l:" + library
	}
	return "-l" + strings.TrimPrefix(library, "lib")
}

// exportedSymbols is never nil.
func (p *Program) exportedSymbols() []string {
	symbols := []string{}
	for _, f := range p.module.Funcs {
		if f.Symbol != "" && f.Symbol != "main" && f.Body != nil {
			symbols = append(symbols, f.Symbol)
		}
	}
	for _, g := range p.module.Globals {
		if g.Symbol != "" && !g.External {
			symbols = append(symbols, g.Symbol)
		}
	}
	return symbols
}

func absolute(paths []string) (full []string) {
	for _, path := range paths {
		full = append(full, toolchain.Absolute(path))
	}
	return full
}

func prefixed(option string, values []string) (args []string) {
	for _, value := range values {
		args = append(args, option+value)
	}
	return args
}

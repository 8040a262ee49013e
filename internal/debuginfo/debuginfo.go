// Package debuginfo makes a debugger show a program as Slang.
//
// The C compiler's DWARF is about the generated C: its names are numbered, it has temporaries and glue, and its scopes
// are C's. Describe takes from it only where things are, and writes a new unit in its place from the program's outline.
// So any debugger that reads DWARF works, with no script to load.
package debuginfo

import (
	"bytes"
	"debug/elf"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/outline"
	"github.com/slango-lang/slango/internal/source"
)

// Program is what a binary was compiled from.
type Program struct {
	Module  *ir.Module // as it was printed
	Outline *outline.Program
	Files   *source.Set
}

// Describe rewrites the debug information of an executable or a shared library, which was compiled with -O0 -gdwarf-4.
// It leaves any that is not 64-bit little-endian ELF, or that has none, as it is.
func (p Program) Describe(binary []byte) []byte {
	file, err := elf.NewFile(bytes.NewReader(binary))
	if err != nil || file.Class != elf.ELFCLASS64 || file.Data != elf.ELFDATA2LSB || file.Type == elf.ET_REL {
		return binary
	}
	compiled, err := readUnit(file, p.Module)
	if err != nil || compiled == nil {
		return binary
	}
	image := &image{File: file, data: bytes.Clone(binary)}
	info, abbreviations, lines := image.section(".debug_info"), image.section(".debug_abbrev"), image.section(".debug_line")
	abbreviations = append(abbreviations, retire(info, compiled.offset, len(abbreviations))...)
	w := &writer{Program: p, encoder: newEncoder(len(abbreviations)), compiled: compiled, lines: lineTable{files: map[string]int{}}, types: map[typeKey]int{}}
	w.unit(len(lines))

	image.replace(".debug_aranges", nil) // an index, which debuggers can do without
	image.replace(".debug_info", append(info, w.info...))
	image.replace(".debug_abbrev", append(abbreviations, w.abbreviations...))
	image.replace(".debug_line", append(lines, w.lines.table()...))
	image.renameSymbols(p.symbolNames())
	return image.data
}

// symbolNames says what to call the C functions. A debugger finds one by either name, so the user's get their short ones here.
func (p Program) symbolNames() func(string) string {
	short := map[*ir.Func]string{}
	for _, f := range p.Outline.Funcs {
		short[f.IR] = f.Short
	}
	return func(name string) string {
		if name == "main" && p.Module.Entry != nil {
			return "slango_start"
		}
		f := funcNamed(p.Module, name)
		switch {
		case f == nil:
			return name
		case short[f] != "":
			return short[f]
		}
		return ir.PlainName(f.Name)
	}
}

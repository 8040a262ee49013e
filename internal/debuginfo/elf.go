package debuginfo

import (
	"bytes"
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"slices"
	"strings"
)

var order = binary.LittleEndian

// Where the fields lie in ELF's headers, and the sizes of those.
const (
	sectionTableField = 0x28
	sectionHeaderSize = 64
	flagsField        = 8
	offsetField       = 24
	sizeField         = 32
)

// image is an ELF file in which sections that are not loaded can be replaced. The new contents go at its end.
type image struct {
	*elf.File
	data []byte
}

func (m *image) section(name string) []byte {
	s := m.Section(name)
	if s == nil {
		return nil
	}
	data, _ := s.Data() // it has been read before
	return data
}

func (m *image) replace(name string, contents []byte) {
	i := slices.Index(m.Sections, m.Section(name))
	if i < 0 {
		return
	}
	m.data = append(m.data, make([]byte, -len(m.data)&7)...)
	header := m.data[order.Uint64(m.data[sectionTableField:])+uint64(i)*sectionHeaderSize:]
	order.PutUint64(header[flagsField:], uint64(m.Sections[i].Flags&^elf.SHF_COMPRESSED))
	order.PutUint64(header[offsetField:], uint64(len(m.data)))
	order.PutUint64(header[sizeField:], uint64(len(contents)))
	m.data = append(m.data, contents...)
}

// retire replaces the unit in info whose first entry is at an offset with one that says nothing. That takes the same room,
// so that the other units stay where they are. It returns the unit's abbreviations, which are to go at abbreviationsAt.
func retire(info []byte, firstEntry, abbreviationsAt int) []byte {
	start, end := 0, 0
	for end < firstEntry {
		start, end = end, end+4+int(order.Uint32(info[end:]))
	}
	e := newEncoder(abbreviationsAt)
	e.entry(dwarf.TagCompileUnit, nil, textual(dwarf.AttrProducer, strings.Repeat(" ", end-start-len(e.info)-2)))
	e.finish()
	copy(info[start:], e.info)
	return e.abbreviations
}

// renameSymbols changes the table that only tools read, and not the one for dynamic linking.
func (m *image) renameSymbols(rename func(string) string) {
	symbols, names := m.section(".symtab"), m.section(".strtab")
	for symbol := range slices.Chunk(symbols, elf.Sym64Size) {
		old, _, _ := bytes.Cut(names[order.Uint32(symbol):], []byte{0})
		if name := rename(string(old)); name != string(old) {
			order.PutUint32(symbol, uint32(len(names)))
			names = append(append(names, name...), 0)
		}
	}
	m.replace(".symtab", symbols)
	m.replace(".strtab", names)
}

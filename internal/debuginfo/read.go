package debuginfo

import (
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"errors"
	"io"
	"slices"
	"sort"
	"strings"

	"github.com/slango-lang/slango/internal/backend/c"
	"github.com/slango-lang/slango/internal/ir"
)

// compiledUnit is what the C compiler says of the generated code. Locations are DWARF expressions.
type compiledUnit struct {
	offset    int // of the unit's first entry
	directory string
	funcs     map[*ir.Func]*compiledFunc
	globals   map[*ir.Global][]byte
	rows      []row // in order of address
}

type compiledFunc struct {
	code      span
	frameBase []byte
	variables map[int32]compiledVariable // by the ID of the instruction
}

type compiledVariable struct {
	location []byte
	block    span // all that its C block covers
}

// span is the addresses from low up to high.
type span struct{ low, high uint64 }

// row starts the code for a line.
type row struct {
	address uint64
	path    string
	line    int
}

func funcNamed(m *ir.Module, name string) *ir.Func {
	if i, ok := c.FuncIndex(m, name); ok {
		return m.Funcs[i]
	}
	return nil
}

// readUnit returns nil if no unit was compiled from standard input.
func readUnit(file *elf.File, m *ir.Module) (*compiledUnit, error) {
	data, err := file.DWARF()
	if err != nil {
		return nil, err
	}
	for r := data.Reader(); ; r.SkipChildren() {
		top, err := r.Next()
		if top == nil {
			return nil, err
		}
		if name := text(top, dwarf.AttrName); name == "-" || strings.HasSuffix(name, "<stdin>") {
			u := &compiledUnit{
				offset: int(top.Offset), directory: text(top, dwarf.AttrCompDir),
				funcs: map[*ir.Func]*compiledFunc{}, globals: map[*ir.Global][]byte{},
			}
			return u, errors.Join(u.readEntries(data, r, m), u.readRows(data, top))
		}
	}
}

func text(e *dwarf.Entry, attribute dwarf.Attr) string {
	value, _ := e.Val(attribute).(string)
	return value
}

func expression(e *dwarf.Entry, attribute dwarf.Attr) []byte {
	value, _ := e.Val(attribute).([]byte)
	return value
}

func (u *compiledUnit) readEntries(data *dwarf.Data, r *dwarf.Reader, m *ir.Module) error {
	var f *compiledFunc
	declared := map[dwarf.Offset]string{} // a definition may refer to a declaration for its name
	for blocks := []span{{}}; len(blocks) > 0; {
		e, err := r.Next()
		if e == nil {
			return err
		}
		name, block := text(e, dwarf.AttrName), blocks[len(blocks)-1]
		if of, ok := e.Val(dwarf.AttrSpecification).(dwarf.Offset); ok {
			name = declared[of]
		}
		switch e.Tag {
		case 0:
			blocks = blocks[:len(blocks)-1]
		case dwarf.TagSubprogram:
			block = extent(data, e)
			f = &compiledFunc{block, expression(e, dwarf.AttrFrameBase), map[int32]compiledVariable{}}
			if source := funcNamed(m, name); source != nil && block.high > 0 {
				u.funcs[source] = f
			}
		case dwarf.TagLexDwarfBlock:
			block = extent(data, e)
		case dwarf.TagVariable, dwarf.TagFormalParameter:
			declared[e.Offset] = name
			location := expression(e, dwarf.AttrLocation)
			if i, ok := c.GlobalIndex(m, name); ok && location != nil {
				u.globals[m.Globals[i]] = location
			} else if id, ok := c.InstID(name); ok && f != nil && location != nil {
				f.variables[id] = compiledVariable{location, block}
			}
		}
		if e.Children {
			blocks = append(blocks, block)
		}
	}
	return nil
}

func extent(data *dwarf.Data, e *dwarf.Entry) (all span) {
	ranges, _ := data.Ranges(e) // with none, nothing is shown there
	for i, r := range ranges {
		if i == 0 || r[0] < all.low {
			all.low = r[0]
		}
		all.high = max(all.high, r[1])
	}
	return all
}

func (u *compiledUnit) readRows(data *dwarf.Data, top *dwarf.Entry) error {
	r, err := data.LineReader(top)
	if r == nil {
		return err
	}
	var e dwarf.LineEntry
	for err = r.Next(&e); err == nil; err = r.Next(&e) {
		if !e.EndSequence && e.Line != 0 && e.File != nil {
			u.rows = append(u.rows, row{e.Address, strings.TrimPrefix(e.File.Name, u.directory+"/"), e.Line})
		}
	}
	sort.SliceStable(u.rows, func(i, j int) bool { return u.rows[i].address < u.rows[j].address })
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func compareRow(r row, address uint64) int { return cmp.Compare(r.address, address) }

func rowsIn(rows []row, code span) []row {
	first, _ := slices.BinarySearchFunc(rows, code.low, compareRow)
	end, _ := slices.BinarySearchFunc(rows, code.high, compareRow)
	return rows[first:end]
}

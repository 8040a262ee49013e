package debuginfo

import (
	"encoding/binary"
	"slices"
)

// The opcodes of a line program that are used.
const (
	lineCopy        = 1
	lineAdvancePC   = 2
	lineAdvanceLine = 3
	lineSetFile     = 4
	linePrologueEnd = 10
	lineEndSequence = 1 // this and the next follow a zero and a length
	lineSetAddress  = 2
)

// lineTable has only the user's functions, so a debugger steps over all others.
type lineTable struct {
	files   map[string]int
	names   []byte
	program []byte
}

// file returns the number of a path, from 1.
func (t *lineTable) file(path string) int {
	if t.files[path] == 0 {
		t.files[path] = len(t.files) + 1
		t.names = append(append(t.names, path...), 0, 0, 0, 0) // no directory, time or size
	}
	return t.files[path]
}

// add writes the sequence of one function, whose body starts at rows[body].
func (t *lineTable) add(code span, rows []row, body int) {
	out := order.AppendUint64(append(t.program, 0, 9, lineSetAddress), code.low)
	last := row{address: code.low, line: 1}
	for i, r := range rows {
		if r.path != last.path {
			out = binary.AppendUvarint(append(out, lineSetFile), uint64(t.file(r.path)))
		}
		if i == body {
			out = append(out, linePrologueEnd)
		}
		out = binary.AppendUvarint(append(out, lineAdvancePC), r.address-last.address)
		out = append(appendSigned(append(out, lineAdvanceLine), int64(r.line-last.line)), lineCopy)
		last = r
	}
	t.program = append(binary.AppendUvarint(append(out, lineAdvancePC), code.high-last.address), 0, 1, lineEndSequence)
}

func (t *lineTable) table() []byte {
	header := slices.Concat([]byte{
		1, 1, 1, // instructions have any length and one operation, and each row is a statement
		0, 1, 13, // the base and range of special opcodes, which are not used, and the first of them
		0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1, // the operands of the standard opcodes
		0, // no directories
	}, t.names, []byte{0})
	return withLength(slices.Concat([]byte{version, 0}, withLength(header), t.program))
}

func withLength(data []byte) []byte {
	return append(order.AppendUint32(nil, uint32(len(data))), data...)
}

// wholeLines joins the rows of a line, so that it is one step. It returns the index of the first after the prologue too.
func wholeLines(compiled []row) (rows []row, body int) {
	for i, r := range compiled {
		isEmpty := i+1 < len(compiled) && compiled[i+1].address == r.address
		if last := len(rows) - 1; !isEmpty && (last < 0 || r.line != rows[last].line || r.path != rows[last].path) {
			rows = append(rows, r)
		}
	}
	if len(rows) == 1 && len(compiled) > 1 { // the function is all on one line
		rows = append(rows, compiled[1])
	}
	return rows, min(1, len(rows)-1)
}

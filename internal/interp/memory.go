package interp

import (
	"bytes"
	"math"

	"github.com/slango-lang/slango/internal/ir"
)

// address is a pointer: an object's tag in the high half, and in the low half an offset from startOffset.
// It is a plain number, so it survives any trip through memory or integers, and pointer arithmetic that
// strays less than 2 GiB either way still names the object that it started from.
type address uint64

const (
	startOffset   = 1 << 31
	maxObjectSize = math.MaxInt32
)

func (p address) tag() tag      { return tag(p >> 32) }
func (p address) offset() int64 { return int64(uint32(p)) - startOffset }

// tag names an object: the mark of its table and a serial number. A number comes round again only
// after 2^29 others, so a pointer to a dead object stays invalid though its slot and bytes are reused.
type tag uint32

const (
	stackMark tag = 1 << 29 // of globals, text and functions too
	heapMark  tag = 1 << 30
	// serialStep is odd, so it visits every number. Its low bits fill a table in order, and its high
	// bit keeps the tags of neighbours far apart, so that a wild offset finds no object.
	serialStep = 1<<20 + 1
)

func (t tag) start() address { return address(t)<<32 | startOffset }

// object is a variable, a heap block, a global, some text or a function.
type object struct {
	data     []byte // nil once it is dead
	tag      tag
	live     bool
	readOnly bool
	origin   *ir.Inst // the instruction that made or named it; nil for the program's arguments
	block    *block   // set on the heap
}

// table holds each object in the slot that the low bits of its tag choose. A dead one stays, to explain
// faults, until the slot is needed again.
type table struct {
	slots  []object
	mark   tag
	serial tag
	live   int
}

func (t *table) slot(of tag) *object { return &t.slots[int(of)&(len(t.slots)-1)] }

// add returns a live object with a new tag, for the caller to fill in. It is valid until the next add.
func (t *table) add() *object {
	if t.live++; 2*t.live > len(t.slots) {
		t.grow()
	}
	for {
		t.serial = (t.serial + serialStep) % stackMark
		if o := t.slot(t.serial); !o.live {
			o.tag, o.live, o.readOnly = t.mark|t.serial, true, false
			return o
		}
	}
}

// grow cannot make tags collide: those that differ in their low bits still do with one bit more.
func (t *table) grow() {
	old := t.slots
	t.slots = make([]object, 2*len(old))
	for _, o := range old {
		if o.tag != 0 {
			*t.slot(o.tag) = o
		}
	}
}

func (t *table) end(of tag) {
	o := t.slot(of)
	o.data, o.live = nil, false
	t.live--
}

// memory is all that a pointer can reach. The heap has its own table, so that variables, which come
// and go far faster, do not push out the history of freed blocks.
type memory struct {
	tables    [2]table
	heapLimit int64
	stats
}

func newMemory() memory {
	const slots = 1024
	return memory{heapLimit: dataLimit(), tables: [2]table{{slots: make([]object, slots), mark: stackMark}, {slots: make([]object, slots), mark: heapMark}}}
}

func (mem *memory) stack() *table { return &mem.tables[0] }
func (mem *memory) heap() *table  { return &mem.tables[1] }

// slot returns the only object that p can name. Whether it does is for holds to say.
func (mem *memory) slot(p address) *object {
	return mem.tables[p>>32/address(heapMark)%2].slot(tag(p >> 32))
}

// holds reports whether the size bytes at p are o's, and it is live. A negative offset wraps to a large one.
func (o *object) holds(p address, size uint64) bool {
	return o.tag == tag(p>>32) && uint64(uint32(p)-startOffset)+size <= uint64(len(o.data))
}

// at returns the bytes at p, which o holds.
func (o *object) at(p address) registers {
	return registersOf(o.data).from(int32(uint32(p) - startOffset))
}

// object returns the object that p names, live or dead, or nil if there is no record of one.
func (mem *memory) object(p address) *object {
	if o := mem.slot(p); o.tag == p.tag() && o.tag != 0 {
		return o
	}
	return nil
}

// access is a read or a write.
type access bool

const (
	read  access = false
	write access = true
)

// bytes returns the size bytes at p, or nil if the access is invalid. The size must not be zero.
func (mem *memory) bytes(p address, size int64, how access) []byte {
	o := mem.slot(p)
	if size < 0 || !o.holds(p, uint64(size)) || how == write && o.readOnly {
		return nil
	}
	return o.data[p.offset():][:size]
}

// span is bytes for any size, with the fault.
func (mem *memory) span(p address, size int64, how access) ([]byte, error) {
	if size == 0 {
		return nil, nil
	}
	if data := mem.bytes(p, size, how); data != nil {
		return data, nil
	}
	return nil, mem.accessFault(p, size, how)
}

// text returns the bytes at p up to a NUL, but no more than limit.
func (mem *memory) text(p address, limit int) ([]byte, error) {
	var rest []byte
	if mem.bytes(p, 1, read) != nil {
		rest = mem.object(p).data[p.offset():]
		rest = rest[:min(len(rest), limit)]
	}
	if end := bytes.IndexByte(rest, 0); end >= 0 {
		return rest[:end], nil
	}
	if len(rest) == limit {
		return rest, nil
	}
	return nil, mem.accessFault(p+address(len(rest)), 1, read)
}

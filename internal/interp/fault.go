package interp

import (
	"errors"
	"fmt"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// fault is why a program was stopped.
type fault struct {
	message    string
	isDeadlock bool
	object     *object // the one misused, if it is known
	pc         int32
}

func (f *fault) Error() string { return f.message }

// exit is the code with which a program asked to end.
type exit int32

func (e exit) Error() string { return fmt.Sprintf("exit with code %d", int32(e)) }

func faultf(format string, args ...any) *fault { return &fault{message: fmt.Sprintf(format, args...)} }

func (f *fault) about(o *object) *fault {
	f.object = o
	return f
}

// locate records where a fault happened. Other errors pass through.
func (m *machine) locate(err error, pc int32) error {
	if f, ok := errors.AsType[*fault](err); ok {
		f.pc = pc
	}
	return err
}

func indexFault(k scalar.Kind, index scalar.Bits, length int32) *fault {
	if k.IsSigned() {
		return faultf("out-of-bounds access: index %d with length %d", int64(index), length)
	}
	return faultf("out-of-bounds access: index %d with length %d", index, length)
}

// accessFault explains why bytes refused an access.
func (mem *memory) accessFault(p address, size int64, how access) *fault {
	what := "read of " + count(size, "byte")
	if how == write {
		what = "write of " + count(size, "byte")
	}
	o := mem.object(p)
	switch {
	case o == nil:
		return faultf("%s: %s", p.whyUnknown(), what)
	case o.origin != nil && o.origin.Op == ir.OpGlobal && o.origin.Global.External:
		return faultf("'%s' is defined in C, so the interpreter cannot reach it", o.origin.Global.Symbol)
	case !o.live && o.block != nil:
		return faultf("use after free: %s at offset %d of %s", what, p.offset(), o).about(o)
	case !o.live:
		return faultf("use after scope: %s at offset %d of %s", what, p.offset(), o).about(o)
	case mem.bytes(p, size, read) != nil:
		return faultf("write to constant memory: %s", o).about(o)
	}
	return faultf("out-of-bounds access: %s at offset %d of %s", what, p.offset(), o).about(o)
}

// whyUnknown judges a pointer to no object on record by its mark alone.
func (p address) whyUnknown() string {
	switch {
	case p.tag() == 0 || p.tag() == ^tag(0):
		return "null pointer dereference"
	case p.hasMark(heapMark):
		return "use after free, or of a wild pointer"
	case p.hasMark(stackMark):
		return "use after scope, or of a wild pointer"
	}
	return "use of a wild pointer"
}

func (p address) hasMark(mark tag) bool { return p.tag()&^(stackMark-1) == mark }

// freeFault explains why p cannot be freed.
func (mem *memory) freeFault(p address) *fault {
	switch o := mem.object(p); {
	case o == nil && p.hasMark(heapMark) && p.offset() == 0:
		return faultf("double free of a block that was freed long before")
	case o == nil:
		return faultf("invalid free: the pointer is not to a heap block")
	case o.block == nil:
		return faultf("invalid free: the pointer is to %s", o).about(o)
	case p.offset() != 0:
		return faultf("invalid free: the pointer is at offset %d of %s", p.offset(), o).about(o)
	default:
		return faultf("double free of %s", o).about(o)
	}
}

func (o *object) String() string {
	switch in := o.origin; {
	case o.block != nil:
		return "a heap block of " + count(int64(o.block.size), "byte")
	case in == nil:
		return "the program's arguments or environment"
	case in.Op == ir.OpFunc:
		return "function '" + in.Func.Name + "'"
	case in.Op == ir.OpString:
		return "a string literal of " + count(int64(len(o.data)), "byte")
	case in.Op == ir.OpGlobal:
		return "global '" + in.Global.Name + "' of " + count(in.Type.Elem.Size(), "byte")
	case in.Text() == "":
		return "a temporary of " + count(in.Type.Elem.Size(), "byte")
	default:
		return "variable '" + in.Text() + "' of " + count(in.Type.Elem.Size(), "byte")
	}
}

func count(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

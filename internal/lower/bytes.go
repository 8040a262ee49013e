package lower

import (
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// bytes loads or stores a value at an offset in a byte-address buffer.
func (c *libraryCall) bytes() *ir.Inst {
	b, value, written := c.b, c.arg("value"), c.proto.result
	if value != nil {
		written = c.proto.params[2].typ
	}
	if c.isOwned(written) {
		c.errorf(inArguments, diag.OwnedReinterpreted, "a byte-address buffer cannot hold '%s', which is an owned type", written)
		return c.failed()
	}
	t, offset := c.irType(written), c.convert(c.arg("offset"), b.Types.Scalar(scalar.Uint32))
	var alignment scalar.Bits
	if promised := c.arg("alignment"); promised != nil && promised.Op == ir.OpConst {
		alignment, _ = promised.Bits()
		if at, isKnown := offset.Bits(); c.checkAlignment(int64(alignment), t.Align()) && isKnown && at%alignment != 0 {
			c.errorf(inCode, diag.ByteAddressBufferLocationNotAligned, "the offset %d is no multiple of the alignment %d", at, alignment)
		}
	} else if promised == nil && t.Kind == ir.Vector && strings.HasSuffix(c.callee.Decl.Name, "Aligned") {
		alignment = scalar.Bits(t.Size() & -t.Size()) // the offset is a multiple of the size
	}
	var loaded *ir.Inst
	if value == nil {
		loaded = c.loadBytes(c.args[0], offset, written)
	} else {
		c.storeBytes(c.args[0], offset, value, written)
	}
	if access := b.Region.Insts[len(b.Region.Insts)-1]; c.isForGPU() && (access.Op == ir.OpLoad || access.Op == ir.OpStore) {
		access.Imm = uint64(alignment) // which lets a vector be one access
	}
	return loaded
}

// accessAligned emits loadAligned or storeAligned, whose first generic argument is the alignment.
func (f *function) accessAligned(callee types.Ref, proto *prototype, args []*ir.Inst) *ir.Inst {
	alignment, pointee := callee.Args()[0].Int, f.pointee(args[0], proto.params[0].typ.Elem())
	if f.isOwned(pointee.typ) || !f.checkAlignment(alignment, 1) {
		return f.handled(f.b.Call(f.use(f.callable(callee)), args...), proto, nil)
	}
	if len(args) == 1 {
		loaded := f.b.Load(f.address(pointee))
		loaded.Imm = uint64(alignment)
		return loaded
	}
	x := f.argumentValue(proto, args, 1)
	f.noteChange(pointee)
	f.b.Store(f.address(pointee), x).Imm = uint64(alignment)
	return nil
}

// checkAlignment reports whether an alignment that the program promises makes sense.
func (f *function) checkAlignment(alignment, least int64) bool {
	switch {
	case alignment <= 0 || alignment&(alignment-1) != 0:
		f.errorf(inCode, diag.ByteAddressBufferAlignmentNotPowerOfTwo, "the alignment %d is not a power of two", alignment)
	case alignment < least:
		f.errorf(inCode, diag.ByteAddressBufferUnaligned, "this type needs an alignment of at least %d, not %d", least, alignment)
	default:
		return true
	}
	return false
}

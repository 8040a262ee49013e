package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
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
	if promised := c.arg("alignment"); promised != nil {
		alignment, isKnown := promised.Bits()
		if !isKnown {
			return c.fail(diag.NeedCompileTimeConstant, "the alignment must be known at compile time")
		}
		if at, isKnown := offset.Bits(); c.checkAlignment(int64(alignment), t.Align()) && isKnown && at%alignment != 0 {
			c.errorf(inCode, diag.ByteAddressBufferLocationNotAligned, "the offset %d is no multiple of the alignment %d", at, alignment)
		}
	}
	var place *ir.Inst
	if c.isForGPU() {
		place = b.BytesAt(c.args[0], offset, t)
	} else {
		place = c.cpuBufferOperation("bytesAt", b.Types.Pointer(t), c.args[0], []*ir.Inst{offset})
	}
	if value == nil {
		return b.Load(place)
	}
	c.noteChange(c.anywhere())
	b.Store(place, value)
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

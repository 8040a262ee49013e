package ir

import (
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

// Contents gives the place of what a buffer holds, which has type t.
func (b *Builder) Contents(buffer *Inst, t *Type) *Inst {
	return b.Emit(OpContents, b.Types.Pointer(t), buffer)
}

// Counter gives the place of an append or consume buffer's counter, which has type t.
func (b *Builder) Counter(buffer *Inst, t *Type) *Inst {
	return b.emitImm(OpContents, 1, b.Types.Pointer(t), buffer)
}

// BytesAt gives the place of a t at a uint offset in a byte-address buffer.
func (b *Builder) BytesAt(buffer, offset *Inst, t *Type) *Inst {
	return b.Emit(OpContents, b.Types.Pointer(t), buffer, offset)
}

// Length counts the elements of a buffer, or of the array of no stated length in a place.
func (b *Builder) Length(buffer *Inst) *Inst {
	return b.Emit(OpLength, b.Types.Scalar(scalar.Uint32), buffer)
}

// NonUniform marks x as differing between threads.
func (b *Builder) NonUniform(x *Inst) *Inst { return b.Emit(OpNonUniform, x.Type, x) }

// Asm runs SPIR-V instructions, which give a value of type t unless that is Void.
func (b *Builder) Asm(asm *Asm, t *Type, args ...*Inst) *Inst {
	in := b.Emit(OpAsm, t, args...)
	in.SetAsm(asm)
	return in
}

// Kill ends a fragment.
func (b *Builder) Kill() *Inst { return b.Emit(OpKill, b.Types.Void()) }

// Hint returns the Imm of a Loop, If or Switch.
func (in *Inst) Hint() shader.Hint { return shader.Hint(in.Imm) }

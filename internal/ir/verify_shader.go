package ir

import (
	"slices"

	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

func (v *verifier) isEntryPoint(e *EntryPoint) bool {
	isForeign := func(g *Global) bool { return !v.globals[g] }
	return v.funcs[e.Func] && !slices.ContainsFunc(e.Interface, isForeign) &&
		!slices.ContainsFunc(e.Modes, func(m Mode) bool { return slices.ContainsFunc(m.IDs, isForeign) })
}

// shaderType is typeOf for the operations that only shaders have.
func (v *verifier) shaderType(in *Inst) *Type {
	if in.Op == OpAsm {
		return when(asmFits(in), in.Type)
	}
	if len(in.Args) == 0 {
		return nil
	}
	switch x := in.Args[0].Type; in.Op {
	case OpContents:
		isAtOffset := len(in.Args) == 2 && in.Args[1].Type.Is(scalar.Uint32) && in.Imm == 0
		return when(x.Kind == Handle && in.Type.Kind == Pointer && (len(in.Args) == 1 && in.Imm <= 1 || isAtOffset), in.Type)
	case OpLength:
		return when(x.Kind == Handle || x.Kind == Pointer, v.types.Scalar(scalar.Uint32))
	case OpHash:
		return when(x == v.types.Bytes(), v.types.Scalar(scalar.Int32))
	case OpRepack:
		return when(x.Kind == Pointer && in.Args[1].Type.Kind == Pointer, v.types.Void())
	default:
		return when(v.isPlain(x), x)
	}
}

// asmFits reports whether an Asm has the arguments and types that its block names.
func asmFits(in *Inst) bool {
	for _, inst := range in.Asm().Block.Insts {
		for _, x := range inst.Operands {
			switch x.Kind {
			case spv.Value, spv.Literal, spv.ImageType, spv.SampledImageType, spv.Texel:
				if int(x.N) >= len(in.Args) {
					return false
				}
			case spv.Type, spv.SampledType:
				if int(x.N) >= len(in.Asm().Types) {
					return false
				}
			}
		}
	}
	return true
}

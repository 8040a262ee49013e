[numthreads(1, 1, 1)]
void main()
{
    int x = 1;
    spirv_asm { OpLaod }; // error: E29100 no such opcode
    spirv_asm { %a : $$int = OpTypeBool }; // error: E29105 has no type
    spirv_asm { OpCapability Shader 1 }; // warning: E29106 at most 1
    spirv_asm { OpCapability Shadier }; // error: E29107 no Capability named
    spirv_asm { OpMemoryBarrier Device Acquire | $x }; // error: E29108 joins only
    spirv_asm { OpCapability 0x100000000 }; // error: E29109 32 bits
    spirv_asm { OpStore &x }; // error: E29112 more operands
    spirv_asm { %a = OpTypeBool; %a = OpTypeVoid }; // error: E29113 already defined
    spirv_asm { OpStore &x %missing }; // error: E29114 '%missing'
    spirv_asm { %s = OpTypeStruct $$int }; // warning: E29116 layout
    spirv_asm { result : $$int = OpNop }; // error: E29117 no result
    spirv_asm { OpNop 1 }; // error: E29118 no operands
    spirv_asm { OpUndef $$int $x }; // error: E60700 'result'
    spirv_asm { %t = OpTypeBool; result : %t = OpUndef }; // error: E60700 needs a type
}

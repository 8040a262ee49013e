package mutate

// families are words that can often stand for one another.
var families = [...]string{
	"int uint float half double bool int8_t uint8_t int16_t uint16_t int64_t uint64_t float2 int3 let",
	"float2 int2 uint2 half2 bool2 double2 float3 int3 uint3 half3 bool3 int64_t3 float4 int4 uint4 half4 uint8_t4 float1 float2x2",
	"float2x2 float3x3 float4x4 float2x3 float3x4 float4x3 half2x2 int2x2 bool2x2 double3x3 float1x4 float4x1",
	"+ - * / % & | ^ << >>",
	"<= >= == != && ||",
	"= += -= *= /= %= &= |= ^= <<= >>=",
	"++ -- ! ~",
	"true false",
	"break continue return discard",
	"if while",
	"let var",
	"struct class union",
	"in out inout __ref __constref __consuming const",
	"static groupshared uniform const __global extern",
	"x y z w xy yx xx zyx xyz wzyx",
	"min max pow step atan2 fmod dot mul distance cross reflect ldexp",
	"abs sin cos exp log sqrt rsqrt floor frac sign saturate normalize length any all countbits asuint asfloat transpose ddx detach",
	"clamp lerp smoothstep mad select",
	"fwd_diff bwd_diff",
	"Differentiable ForwardDifferentiable BackwardDifferentiable TreatAsDifferentiable ForceInline noinline mutating",
	"RWStructuredBuffer StructuredBuffer ConstantBuffer ParameterBlock AppendStructuredBuffer Ptr",
	"List Optional Box Span MutableSpan",
	"Texture1D Texture2D Texture3D TextureCube Texture2DArray Texture2DMS RWTexture2D RWTexture3D Sampler2D Buffer RWBuffer",
	"WaveActiveSum WaveActiveMax WavePrefixSum WaveReadLaneFirst WaveActiveBitOr WaveActiveAllEqual WaveActiveBallot",
	"InterlockedAdd InterlockedMin InterlockedMax InterlockedOr InterlockedXor InterlockedExchange",
	"SV_DispatchThreadID SV_GroupID SV_GroupThreadID SV_GroupIndex SV_VertexID SV_InstanceID SV_PrimitiveID",
	"SV_Position SV_Target SV_Target1 SV_Depth SV_ClipDistance TEXCOORD COLOR",
	`"compute" "vertex" "fragment" "mesh" "raygeneration" "geometry"`,
}

const numbers = `0 0 1 1 2 3 4 5 7 8 -1 31 32 33 63 64 65 255 256 1025 65536 0x7FFFFFFF 0x80000000 0xFFFFFFFF -2147483648
	0xFFFFFFFFFFFFFFFFull 1ll 1u 0.0 -0.0 0.5 1.0h 1.0l 1e38 1e-45 true {}`

const modifiers = `static const inout out groupshared uniform precise nointerpolation no_diff row_major column_major globallycoherent
	export extern __extern_cpp __global __consuming __ref [noinline] [ForceInline] [Differentiable] [mutating] [vk::push_constant] [SpecializationConstant]`

var types = [...]string{
	"int", "bool", "half3", "double2", "uint8_t", "int64_t4", "float1", "bool2x2", "float3x4", "vector<float, 7>", "void", "String", "IFloat", "RayDesc",
	"Texture2D", "SamplerState", "RWByteAddressBuffer", "RayQuery<0>", "Atomic<uint>", "Texture2D.Handle", "functype(int) -> int", "Tuple<>",
}

var suffixes = [...]string{"", "", "", "", "[2]", "[]", "[0]", " : 3", " = {}", " : COLOR7", " : SV_Position", " : SV_PrimitiveID", " : SV_Target3", " : register(t0)"}

var typeWrappers = [...]string{
	"$", "$", "$", "$", "Optional<$>", "Ptr<$>", "Optional<Ptr<$>>", "Array<$, 2>", "Tuple<$, bool>", "Conditional<$, true>", "Conditional<$, false>",
	"DifferentialPair<$>", "ConstantBuffer<$>", "ParameterBlock<$>", "RWStructuredBuffer<$>", "vector<$, 2>",
}

// In a wrapper, $ is what it wraps, and ? a condition.
var operandWrappers = [...]string{
	"-$", "($ + $)", "($ * 0)", "($ / 0)", "($ << 33)", "($ > 1 ? $ : $)", "($, $)", "$++", "($ = $)", "$.x", "$[0]", "$.xx.y", "(*&$)",
	"int($)", "float($)", "half($)", "bool($)", "uint8_t($)", "int64_t($)", "double($)", "float3($).y", "bit_cast<uint>($)", "reinterpret<float2>($).x",
	"abs($)", "select($ > 1, $, $)", "no_diff($)", "sizeof($)", "WaveReadLaneFirst($)", "WaveActiveSum($)", "(() => $)()", "makeTuple($, 1)._0", "{}",
}

var statementWrappers = [...]string{
	";", ";", "$ $", "{ $ }", "defer { $ }", "$ return;", "$ if (?) return;", "$ if (?) return {};", "$ if (?) break;", "$ if (?) continue;", "$ if (?) discard;",
	"if (?) { $ }", "if (?) { $ } else { $ }", "if (false) { $ }", "while (?) { $ }", "for (;;) { $ }", "for (;;) { if (?) break; $ }",
	"do { $ if (?) continue; $ } while (?);", "for (int i_ = 0; i_ < 3; i_++) { if (?) continue; $ }", "[ForceUnroll] for (int i_ = 0; i_ < 3; i_++) { $ if (?) break; }",
	"outer_: for (;;) { while (?) { $ break outer_; } }", "switch (int(?)) { case 0: { $ } case 1: { $ } break; default: break; }",
	"$ GroupMemoryBarrierWithGroupSync();", "if (?) { GroupMemoryBarrierWithGroupSync(); $ }", "(() => { $ })();",
}

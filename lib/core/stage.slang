// What a shader can ask about the stage that it runs in.

/// Says that what follows ends the invocation and runs no cleanup, so no destructor may be pending.
__intrinsic_op(endsInvocation) void __endsInvocation();

/// The arguments of the entry point's `[numthreads]`.
[require(compute)] [require(amplification_mesh)]
__intrinsic_op(workgroupSize) int3 WorkgroupSize();

/// The number of groups in the dispatch.
[require(spirv)]
uint3 WorkgroupCount() { return spirv_asm { result:$$uint3 = OpLoad builtin(NumWorkgroups:uint3) }; }

/// The input `x` at the middle of what the primitive covers of the pixel.
[require(spirv, fragment)]
__intrinsic_op(atCentroid) T EvaluateAttributeAtCentroid<T : __ArithmeticShape>(T x);

/// The input `x` at one of the pixel's samples.
[require(spirv, fragment)]
__intrinsic_op(atSample) T EvaluateAttributeAtSample<T : __ArithmeticShape>(T x, uint sampleindex);

/// The input `x` at an offset from the pixel's centre, in sixteenths of a pixel.
[require(spirv, fragment)]
T EvaluateAttributeSnapped<T : __ArithmeticShape>(T x, int2 offset) { return __attributeAtOffset(x, float2(offset) / 16); }

__intrinsic_op(atOffset) T __attributeAtOffset<T>(T x, float2 offset);

/// A `nointerpolation` or `pervertex` input as one of the triangle's vertices gave it.
[require(spirv, fragment)]
__intrinsic_op(atVertex) T GetAttributeAtVertex<T : __Shape>(T attribute, uint vertexIndex);

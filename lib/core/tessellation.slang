// HLSL's helpers for tessellation factors, which Direct3D computes and SPIR-V lacks.

[require(hlsl)] __intrinsic_op(direct3DOnly) void Process2DQuadTessFactorsAvg<each A>(expand each A arguments);
[require(hlsl)] __intrinsic_op(direct3DOnly) void Process2DQuadTessFactorsMax<each A>(expand each A arguments);
[require(hlsl)] __intrinsic_op(direct3DOnly) void Process2DQuadTessFactorsMin<each A>(expand each A arguments);
[require(hlsl)] __intrinsic_op(direct3DOnly) void ProcessQuadTessFactorsAvg<each A>(expand each A arguments);
[require(hlsl)] __intrinsic_op(direct3DOnly) void ProcessQuadTessFactorsMax<each A>(expand each A arguments);
[require(hlsl)] __intrinsic_op(direct3DOnly) void ProcessQuadTessFactorsMin<each A>(expand each A arguments);
[require(hlsl)] __intrinsic_op(direct3DOnly) void ProcessTriTessFactorsAvg<each A>(expand each A arguments);
[require(hlsl)] __intrinsic_op(direct3DOnly) void ProcessTriTessFactorsMax<each A>(expand each A arguments);
[require(hlsl)] __intrinsic_op(direct3DOnly) void ProcessTriTessFactorsMin<each A>(expand each A arguments);
[require(hlsl)] __intrinsic_op(direct3DOnly) void ProcessIsolineTessFactors<each A>(expand each A arguments);

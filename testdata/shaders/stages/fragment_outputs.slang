// spirv: DepthReplacing
// spirv: DepthGreater
// spirv: EarlyFragmentTests
// spirv: OpDecorate %blend Index 1
// spirv: BuiltIn SampleMask
// spirv: BuiltIn ShadingRateKHR
// spirv: BuiltIn FragStencilRefEXT
[shader("fragment")]
[earlydepthstencil]
void shade(
    inout uint coverage : SV_Coverage, uint rate : SV_ShadingRate, bool isFront : SV_IsFrontFace,
    [vk::location(0)] out float4 color, [vk::location(0)] [vk::index(1)] out float4 blend,
    out float depth : SV_DepthGreaterEqual, out uint stencil : SV_StencilRef)
{
    coverage &= rate;
    color = 1;
    blend = 0.5;
    depth = isFront ? 0.0 : 1.0;
    stencil = rate;
}

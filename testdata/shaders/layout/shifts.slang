// only: vulkan
// flags: -fvk-t-shift 100 all -fvk-t-shift 150 2 -fvk-u-shift 200 0 -fvk-b-shift 300 0
// spirv: %stated Binding 103
// spirv: %implied Binding 100
// spirv: %elsewhere Binding 151
// spirv: %elsewhere DescriptorSet 2
// spirv: %output Binding 200
// spirv: %globalParams Binding 300
// spirv: %unshifted Binding 0
Texture2D stated : register(t3);
Texture2D implied;
Texture2D elsewhere : register(t1, space2);
SamplerState unshifted;
RWStructuredBuffer<float4> output;
uniform float scale;

[shader("compute")] [numthreads(1, 1, 1)]
void run() { output[0] = scale * (stated[int2(0)] + implied[int2(0)] + elsewhere.SampleLevel(unshifted, 0, 0)); }

// flags: -preserve-params -fspv-reflect
// spirv: OpDecorate %idle Binding
// spirv: OpDecorate %block_map DescriptorSet 1
// spirv: UserTypeGOOGLE "rwstructuredbuffer:<float>"
// spirv: UserTypeGOOGLE "texture2darray"
// spirv: SpecId 3
struct Block { float4 tint; Texture2DArray map; }

RWStructuredBuffer<float> idle;
ParameterBlock<Block> block;
uniform float loose;
[[vk::constant_id(3)]] const int count = 2;

[numthreads(1, 1, 1)]
void computeMain() {}

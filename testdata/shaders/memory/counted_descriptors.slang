// A specialization constant may count the descriptors of a binding.
// only: none
// spirv: OpTypeArray %\w+ %count
[vk::constant_id(0)] const int count = 4;
Texture2D maps[count];
RWStructuredBuffer<float4> result;

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID) { result[0] = maps[id.x].Load(int3(0)); }

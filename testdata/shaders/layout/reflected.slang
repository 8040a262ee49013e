[__AttributeUsage(_AttributeTargets.Var)]
struct RangeAttribute { int least; float most; string label; }
struct Material
{
    [Range(0, 2.5, "say \"ah\"")] float3 tint;
    Texture2D<uint> mask;
    uint8_t low : 3;
    uint8_t high : 5;
}
ParameterBlock<Material> material;
RWStructuredBuffer<int> output;

[shader("compute")] [numthreads(4, 2, 1)]
void run(uint3 id : SV_DispatchThreadID, uniform float2x3 turn) { output[id.x] = getStringHash("key"); }

// Naming a copy of read-only data, or passing it by value, copies nothing.
// no-spirv: OpVariable \S+ Function
// no-spirv: OpLoopMerge
struct Light { float4 color; float4 falloff[32]; }
struct Scene { Light lights[64]; Texture2D maps[128]; }

ParameterBlock<Scene> scene;
RWStructuredBuffer<float4> result;

[noinline] float4 shade(Scene s, int i)
{
    let light = s.lights[i];
    return light.falloff[i] * s.maps[i].Load(int3(0));
}

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    Scene whole = scene;
    result[0] = shade(whole, id.x);
}

// Resources inside structs, arrays and blocks become one variable each, with what their declarations say.
// spirv: OpDecorate %scene_materials_albedo DescriptorSet 1
// spirv: OpTypeArray %\w+ %u?int_6\n
// spirv: OpDecorate %scene_points NonWritable
// spirv: OpDecorate %scene_extra_samplers DescriptorSet 2
// spirv: OpDecorate %coherentOut Coherent
// spirv: OpDecorate %written NonReadable
// spirv: OpDecorate %queue_counter Binding
// spirv: Rgba8\n
// spirv: Rg32ui\n
// spirv: OpDecorate %\w+ NonUniform
// spirv: OpTypeRuntimeArray
// no-spirv: unused
struct Material { float4 tint; Texture2D albedo[2]; }
struct Extra { SamplerState samplers[]; }
struct Scene
{
    Material materials[3];
    StructuredBuffer<float4> points;
    Texture2D unused;
    ParameterBlock<Extra> extra;
}

ParameterBlock<Scene> scene;
globallycoherent RWStructuredBuffer<float4> coherentOut;
[format("rgba8")] WTexture2D<float4> written;
RWTexture2D<uint2> inferred;
AppendStructuredBuffer<uint> queue;

[noinline] float4 look(Texture2D t, SamplerState s) { return t.SampleLevel(s, float2(0), 0); }

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    let material = scene.materials[NonUniformResourceIndex(id.x)];
    coherentOut[0] = look(material.albedo[id.y], scene.extra.samplers[id.z]) * material.tint + scene.points[0];
    written.Store(id.xy, float4(1));
    inferred[id.xy] = id.xy;
    queue.Append(id.x);
}

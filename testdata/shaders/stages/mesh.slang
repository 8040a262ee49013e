// Outputs are written in place, and a groupshared payload is not copied.
// spirv: %work = OpVariable \S+ TaskPayloadWorkgroupEXT
// spirv: OutputLinesEXT
// spirv: OutputPrimitivesEXT 2
// spirv: BuiltIn PrimitiveLineIndicesEXT
// spirv: OpDecorate %lines_tint PerPrimitiveEXT
// no-spirv: OpVariable \S+ (Function|Workgroup)
struct Work { uint first[8]; }
groupshared Work work;

[shader("amplification")]
[numthreads(8, 1, 1)]
void plan(uint thread : SV_GroupIndex)
{
    work.first[thread] = thread;
    DispatchMesh(8, 1, 1, work);
}

struct Vertex { float4 position : SV_Position; }
struct Line { float3 tint; bool isCulled : SV_CullPrimitive; }

[noinline] void paint(out float3 tint) { tint = 1; }
void join(OutputIndices<uint2, 2> ends, uint i) { ends[i] = uint2(i, i + 1); }

[shader("mesh")]
[outputtopology("line")]
[numthreads(3, 1, 1)]
void build(
    in payload Work given, uint thread : SV_GroupIndex, uint group : SV_GroupID,
    out vertices Vertex points[3], out indices uint2 ends[2], OutputPrimitives<Line, 2> lines)
{
    SetMeshOutputCounts(3, 2);
    points[thread].position.xy = float(given.first[group]);
    points[thread].position.zw = 1;
    if (thread == 2) return;
    join(ends, thread);
    paint(lines[thread].tint);
    lines[thread].isCulled = false;
}

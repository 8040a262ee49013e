// Three threads each write a part of the payload, and then one vertex.
// draw: 1 1 1
// expect: target float 5 6 7 1
struct Work { float values[3]; }
groupshared Work work;

[shader("amplification")]
[numthreads(3, 1, 1)]
void plan(uint thread : SV_GroupIndex)
{
    work.values[thread] = float(thread + 5);
    DispatchMesh(1, 1, 1, work);
}

struct Vertex
{
    float4 position : SV_Position;
    float3 color;
}

[shader("mesh")]
[outputtopology("triangle")]
[numthreads(3, 1, 1)]
void build(in payload Work given, uint thread : SV_GroupIndex, out vertices Vertex corners[3], out indices uint3 triangles[1])
{
    SetMeshOutputCounts(3, 1);
    corners[thread].position = float4(float2(thread & 1, thread >> 1) * 4 - 1, 0, 1);
    for (int i = 0; i < 3; i++) corners[thread].color[i] = given.values[i];
    if (thread == 0) triangles[0] = uint3(0, 1, 2);
}

[shader("fragment")]
float4 shade(Vertex vertex) : SV_Target { return float4(vertex.color, 1); }

// spirv: OutputTrianglesEXT
// no-spirv: OutputPoints
struct Vertex { float4 position : SV_Position; }

[shader("mesh")] [numthreads(1, 1, 1)] [outputtopology("triangle")] [outputtopology("point")]
void build(out vertices Vertex corners[3], out indices uint3 triangles[1])
{
    SetMeshOutputCounts(3, 1);
    triangles[0] = uint3(0, 1, 2);
}

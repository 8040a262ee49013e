struct Vertex { float4 position : SV_Position; }

[shader("mesh")] [numthreads(1, 1, 1)] [outputtopology("triangle")]
void build(out vertices Vertex corners[3], out indices uint3 triangles[0x7FFFFFFF]) // error: E60001 4 GiB or more
{
    SetMeshOutputCounts(3, 1);
    triangles[0] = uint3(0, 1, 2);
}

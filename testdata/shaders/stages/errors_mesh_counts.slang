struct Vertex { float4 position : SV_Position; }

[shader("mesh")] [outputtopology("triangle")] [numthreads(1, 1, 1)]
void main(out vertices Vertex points[3], out indices uint3 triangles[1])
{
    SetMeshOutputCounts(3, 2); // error: E60754 room for only 1 primitives
}

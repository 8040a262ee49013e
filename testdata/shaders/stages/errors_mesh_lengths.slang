struct Vertex { float4 position : SV_Position; }
struct Primitive { uint id : SV_PrimitiveID; }

[shader("mesh")] [outputtopology("triangle")] [numthreads(1, 1, 1)]
void main(out vertices Vertex points[3], out indices uint3 triangles[1],
    out primitives Primitive primitives[2]) {} // error: E39028 its indices and primitives must have one length

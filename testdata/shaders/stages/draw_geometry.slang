// Each instance of the geometry shader covers one pixel, in a colour from another of its vertices.
// draw: 3 1 3
// expect: target float 10 0 0 1  11 1 0 1  0*4
struct Vertex
{
    float4 position : SV_Position;
    float value;
}

[shader("vertex")]
Vertex place(uint index : SV_VertexID) { return { float4(0, 0, 0, 1), float(index + 10) }; }

struct Corner
{
    Vertex vertex;
    uint id : SV_PrimitiveID;
}

[shader("geometry")]
[maxvertexcount(4)]
[instance(2)]
void cover(triangle Vertex given[3], inout TriangleStream<Corner> stream, uint pixel : SV_GSInstanceID)
{
    Corner corner = { given[pixel], pixel };
    for (uint i = 0; i < 4; i++)
    {
        corner.vertex.position.xy = float2(float(pixel + (i & 1)) / 3, float(i >> 1)) * 2 - 1;
        stream.Append(corner);
    }
}

[shader("fragment")]
float4 shade(Corner corner) : SV_Target { return float4(corner.vertex.value, float(corner.id), 0, 1); }

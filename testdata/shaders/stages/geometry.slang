// spirv: InputLinesAdjacency
// spirv: OutputTriangleStrip
// spirv: Invocations 2
// spirv: OutputVertices 4
// spirv: OpEmitVertex
// spirv: OpEndPrimitive
// spirv: %ends_position|%Position\w* = OpVariable %_ptr_Input__arr_v4float_u?int_4
struct Vertex
{
    float4 position : SV_Position;
    float2 uv;
}

struct Layered
{
    Vertex vertex;
    uint layer : SV_RenderTargetArrayIndex;
}

void send(inout TriangleStream<Layered> stream, Vertex vertex, uint layer) { stream.Append({ vertex, layer }); }

[shader("geometry")]
[maxvertexcount(4)]
[instance(2)]
void widen(lineadj Vertex ends[4], inout TriangleStream<Layered> stream, uint layer : SV_GSInstanceID, uint count : SV_PrimitiveID)
{
    for (uint i = 0; i < count; i++) send(stream, ends[i], layer);
    stream.RestartStrip();
}

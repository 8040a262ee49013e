struct Vertex { float4 position : SV_Position; }

[shader("geometry")]
[maxvertexcount(1)]
void split(
    point Vertex given[1],
    inout PointStream<Vertex> first,
    inout PointStream<Vertex> second) // error: E39028 only one of its kind
{
    first.Append(given[0]);
    second.Append(given[0]);
}

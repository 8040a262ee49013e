struct Vertex { float4 position : SV_Position; }

[shader("mesh")]
[outputtopology("point")]
[numthreads(1, 1, 1)]
void reads(out vertices Vertex points[1], out indices uint ends[1])
{
    points[0].position += 1; // error: E54005 cannot be read
}

[shader("fragment")]
float4 evaluates(float4 color, float smooth) : SV_Target
{
    let first = GetAttributeAtVertex(smooth, 0); // error: E39027 'nointerpolation'
    return EvaluateAttributeAtCentroid(color * first); // error: E60752 only an input
}

[shader("fragment")]
float4 overlaps(double3 wide, float next) : SV_Target // error: E60750 both take location 1
{
    return float(wide.x) + next;
}

struct Faced { float4 position : SV_Position; bool isFront : SV_IsFrontFace; }

[shader("geometry")]
[maxvertexcount(1)]
void faces(point Vertex given[1], inout PointStream<Faced> stream)
{
    stream.Append({ given[0].position, true }); // error: E60751 'FrontFacing'
}

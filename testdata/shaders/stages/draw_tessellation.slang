// The patch constant function sees the control points that other threads made, and the domain shader sees both.
// draw: 1 1 3
// expect: target float 20 63 2 7
struct Point
{
    float4 position : SV_Position;
    float value;
}

[shader("vertex")]
Point place(uint index : SV_VertexID) { return { float4(float2(index & 1, index >> 1) * 4.5 - 1, 0, 1), float(index) }; }

struct Patch
{
    float edges[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
    float sum : SUM;
    int2 tags[2] : TAGS;
}

Patch constants(OutputPatch<Point, 3> made) { return { { 1, 2, 3 }, 2, made[0].value + made[1].value + made[2].value, { int2(0), int2(7) } }; }

[shader("hull")]
[domain("tri")]
[partitioning("integer")]
[outputtopology("triangle_cw")]
[outputcontrolpoints(3)]
[patchconstantfunc("constants")]
Point control(InputPatch<Point, 3> given, uint i : SV_OutputControlPointID) { return { given[i].position, given[i].value + 20 }; }

[shader("domain")]
[domain("tri")]
float4 evaluate(Patch patch, float3 at : SV_DomainLocation, OutputPatch<Point, 3> points, out float4 color) : SV_Position
{
    color = float4(points[0].value, patch.sum, patch.edges[1], float(patch.tags[1].y));
    return points[0].position * at.x + points[1].position * at.y + points[2].position * at.z;
}

[shader("fragment")]
float4 shade(float4 color) : SV_Target { return color; }

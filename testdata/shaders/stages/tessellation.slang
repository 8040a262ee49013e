// Patch constants follow the control points in both stages, whatever the order of the parameters.
// spirv: OpDecorate %constants_centre Location 1\n
// spirv: OpDecorate %constants_centre Patch
// spirv: OpDecorate %patch_centre Location 1\n
// spirv: OpDecorate %patch_centre Patch
// spirv: OpDecorate %points_uv Location 0
// spirv: OpExecutionMode %control SpacingFractionalOdd
// spirv: OpExecutionMode %control OutputVertices 4
// spirv: OpControlBarrier
// no-spirv: %evaluate Spacing
struct Point
{
    float4 position : SV_Position;
    float2 uv;
}

struct Patch
{
    float edges[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
    float2 centre : CENTRE;
}

Patch constants(OutputPatch<Point, 4> made, InputPatch<Point, 3> given, uint id : SV_PrimitiveID)
{
    return { { 1, 2, given[1].uv.x }, float(id), made[3].uv };
}

[shader("hull")]
[domain("tri")]
[partitioning("fractional_odd")]
[outputtopology("triangle_ccw")]
[outputcontrolpoints(4)]
[patchconstantfunc("constants")]
Point control(InputPatch<Point, 3> given, uint i : SV_OutputControlPointID) { return given[i % 3]; }

[shader("domain")]
[domain("tri")]
float4 evaluate(Patch patch, float3 weights : SV_DomainLocation, const OutputPatch<Point, 4> points) : SV_Position
{
    return points[0].position * weights.x + float4(patch.centre, points[1].uv) * patch.edges[2] * patch.inside;
}

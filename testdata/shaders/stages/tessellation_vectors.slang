// A patch constant function may give its factors as a vector, or as integers.
// spirv: OpAccessChain %_ptr_Output_float %TessLevelOuter %int_3
// spirv: OpStore %\w+ %float_6
struct Point { float4 position : SV_Position; }

struct Patch
{
    float4 edges : SV_TessFactor;
    int inside[2] : SV_InsideTessFactor;
}

Patch constants() { return { float4(1, 2, 3, 4), { 5, 6 } }; }

[shader("hull")] [domain("quad")] [outputcontrolpoints(4)] [patchconstantfunc("constants")]
[partitioning("integer")] [outputtopology("triangle_cw")]
Point control(InputPatch<Point, 4> given, uint i : SV_OutputControlPointID) { return given[i]; }

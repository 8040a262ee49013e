struct Point { float4 position : SV_Position; }

struct Patch
{
    float edges[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
    half3 position : SV_Position; // error: E30702 belongs to a control point
}

Patch constants(uint3 group : SV_GroupID) { return {}; } // error: E30702 is not an input of the hull stage

[shader("hull")] [domain("tri")] [outputcontrolpoints(3)] [patchconstantfunc("constants")]
Point control(InputPatch<Point, 3> given, uint i : SV_OutputControlPointID) { return given[i]; }

// spirv: OpDecorate %color PerVertexKHR
// spirv: OpDecorate %id PerVertexKHR
// spirv: OpDecorate %plain Flat
// spirv: BuiltIn BaryCoordNoPerspKHR
[shader("fragment")]
float4 shade(pervertex float4 color, nointerpolation int id, nointerpolation float plain, noperspective float3 weights : SV_Barycentrics)
    : SV_Target
{
    return GetAttributeAtVertex(color, 1) * weights.y + color + float(GetAttributeAtVertex(id, 2)) + plain;
}

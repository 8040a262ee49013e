// flags: -Wpedantic
struct Output
{
    float4 color : SV_Target;
    float depth : SV_Depth;
    float nearer : SV_DepthLessEqual; // error: E30705 already has a depth output
    uint index : SV_VertexID;         // error: E30702 not an output of the fragment stage
}

[shader("fragment")]
Output shade(
    float place : SV_Position,   // error: E30701 'float'
    uint mystery : SV_Mystery,   // error: E49999 'SV_Mystery'
    inout bool front : SV_IsFrontFace) // error: E30702 not an output
{
    return {};
}

struct Vertex
{
    float4 position : SV_Position;
    bool culled : SV_CullPrimitive; // error: E30703 belongs to a primitive
}

[shader("mesh")] [outputtopology("triangle")] [numthreads(1, 1, 1)]
void build(out vertices Vertex corners[3], out indices uint3 triangles[1]) {}

[shader("vertex")]
float4 unplaced() : COLOR { return 0; } // warning: E38052 SV_Position

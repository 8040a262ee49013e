[shader("geometry")]
void noStream() {} // error: E38045 TriangleStream // error: E38046 [maxvertexcount]

[shader("mesh")] [numthreads(1, 1, 1)]
void noOutputs() {} // error: E38047 [outputtopology] // error: E38048 OutputIndices

[shader("mesh")] [numthreads(1, 1, 1)]
[outputtopology("triangle_cw")] // error: E50060 'triangle_cw'
void quads(OutputVertices<float4, 4> corners, OutputIndices<uint4, 1> faces) {} // error: E38050 uint3

struct Counted { Atomic<int> count[2]; }
struct Bound { Texture2D texture; }

[shader("fragment")]
void inputs(
    Counted counted : A,     // error: E38050 cannot pass between stages
    bool2 flags : B,         // error: E38051 vector of bools
    int2x2 grid : C,         // error: E38051 floating-point
    LineStream<float4> lines) // error: E38050 only a geometry shader
{}

[shader("fragment")] Bound resource() { return {}; } // error: E38011 resource type
[shader("fragment")] float4[2] array() : SV_Target { return {}; } // error: E38012 array type

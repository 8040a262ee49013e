struct Distances { float2 near; } // error: E30702 is not an output of the fragment stage
struct Result { float4 color : SV_Target; Distances distances : SV_ClipDistance; }

[shader("fragment")]
Result shade() { return {}; }

// A global may be a system value that only some of the file's stages have.
in uint vertex : SV_VertexID;
RWStructuredBuffer<uint> results;

[shader("vertex")]
float4 place() : SV_Position { return vertex; }

[shader("compute")] [numthreads(1, 1, 1)]
void unaware() { results[0] = 1; }

[shader("compute")] [numthreads(1, 1, 1)]
void mistaken() { results[0] = vertex; } // error: E60751 has no 'vertex'

RWStructuredBuffer<int> visits;

[numthreads(2, 1, 1)]
void visit(uint3 id : SV_DispatchThreadID, uniform uint3 size) { visits[(id.z * size.y + id.y) * size.x + id.x]++; }

// The module of a linked conformance is bound before the other imports.
// flags: -conformance Disc:IShape
// only: vulkan
// spirv: OpDecorate %ofDisc Binding 1
// spirv: OpDecorate %early Binding 2
import imported.first;
import imported.shapes;

RWStructuredBuffer<float4> results;

[numthreads(1, 1, 1)]
void main() { results[0] = early[uint2(0)] + ofDisc[uint2(0)]; }

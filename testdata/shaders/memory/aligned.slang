// What is known of an address's alignment carries over to the parts that are loaded from it.
// spirv: OpLoad %v2float %\w+ Aligned 16
// spirv: OpLoad %v2float %\w+ Aligned 8
// spirv: OpStore %\w+ %\w+ Aligned 32
struct Pair { float2 first, second; }
uniform Pair* pairs;

[numthreads(1, 1, 1)]
void computeMain() { storeAligned<32>(pairs + 2, loadAligned<16>(pairs)); }

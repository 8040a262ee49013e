// spirv: ArrayStride 4294967292
struct Huge { float values[0x3fffffff]; }
RWStructuredBuffer<Huge> data;

[numthreads(1, 1, 1)]
void main() { data[0].values[0] = data[0].values[1]; }

// flags: -profile spirv_1_0 -fp-mode precise
// only: vulkan
// spirv: Version: 1.0
// spirv: BufferBlock
// spirv: NoContraction
// spirv: NMin
// no-spirv: OpExtension
// buffer: data float 2 3
// expect: data float 3 3

RWStructuredBuffer<float> data;

[numthreads(1, 1, 1)]
void main() { data[0] = min(data[0] * data[1] + 1, data[1]); }

// only: vulkan
// spirv: OpExecutionMode %quads DerivativeGroupQuadsKHR
// spirv: OpExecutionMode %rows DerivativeGroupLinearKHR
// no-spirv: %neither Derivative
RWStructuredBuffer<float> values;

[numthreads(2, 2, 1)] void quads() { values[0] = ddx(values[1]); }
[numthreads(4, 1, 1)] [DerivativeGroupLinear] void rows() { values[0] = ddx(values[1]); }
[numthreads(2, 2, 1)] void neither() { values[0] = 1; }

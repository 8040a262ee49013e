// only: vulkan
RWStructuredBuffer<float> results;
[vk::push_constant] ConstantBuffer<float> scale;
[vk::push_constant] ConstantBuffer<float> bias;

[numthreads(1, 1, 1)] void one() { results[0] = bias; }

[numthreads(1, 1, 1)]
void both()
{
    results[0] = scale;
    results[1] = bias; // error: E60761 only one block
}

namespace again { [numthreads(1, 1, 1)] void one() {} } // error: E60760 named 'one'

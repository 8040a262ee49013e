// only: vulkan
RWStructuredBuffer<float> result;

[numthreads(1, 1, 1)]
void computeMain(uniform float weights[])
{
    result[0] = weights[1]; // error: E31215 only a storage buffer can
}

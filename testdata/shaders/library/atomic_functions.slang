// only: vulkan
// buffer: data uint 5 6 0*4
// expect: data uint 9 15 5 8 6 14
RWStructuredBuffer<uint> data;

[numthreads(1, 1, 1)]
void main()
{
    data[2] = __atomic_add(data[0], 3);
    data[3] = __atomic_increment(data[0], MemoryOrder.AcquireRelease);
    data[4] = __atomic_or(data[1], 8u, MemoryOrder.Relaxed);
    data[5] = __atomic_compare_exchange(data[1], 14, 15);
}

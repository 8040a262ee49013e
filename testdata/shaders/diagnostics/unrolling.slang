// only: vulkan
RWStructuredBuffer<int> results;

[numthreads(1, 1, 1)]
void main()
{
    [ForceUnroll(4)] for (int i = 0; i < 4; i++) results[i] += i;
    [ForceUnroll(3)] for (int i = 0; i < 4; i++) results[i] += i; // error: E40020 within 3 passes
}

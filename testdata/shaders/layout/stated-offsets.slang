// only: vulkan
// buffer: packed float 1 2 3 4 5 6 7 8
// buffer: pushed float 10 20 30 40
// buffer: output float 0*4
// expect: output float 6 1 7 40
cbuffer packed
{
    float sixth : packoffset(c1.y);
    float seventh;
    float first : packoffset(c0);
}
struct Pushed { [vk::offset(8)] float third; float fourth; }
[vk::push_constant] Pushed pushed;
RWStructuredBuffer<float> output;

[shader("compute")] [numthreads(1, 1, 1)]
void run()
{
    output[0] = sixth;
    output[1] = first;
    output[2] = seventh;
    output[3] = pushed.fourth;
}

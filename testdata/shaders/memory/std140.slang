// Array strides, bools, empty structs and stated offsets in a constant buffer.
// only: vulkan
// buffer: block float 1 0 0 0  2 0 0 0  int 1 0 0 0  0 5 0 0   0*4  9 0 0 0
// buffer: result float 0*4
// expect: result float 2 1 10 9
// spirv: ArrayStride 16
// spirv: Offset 80
struct Nothing {}

struct Block
{
    float weights[2];
    Nothing nothing;
    bool on;
    bool3 mask;
    [[vk::offset(80)]] int far;
}

ConstantBuffer<Block> block;
RWStructuredBuffer<float> result;

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    Block copy = block;
    copy.weights[0] = 10;
    result[0] = block.weights[id.x + 1];
    result[1] = block.on ? 1 : 0;
    result[2] = copy.mask.y && !copy.mask.x ? copy.weights[id.x] : 0;
    result[3] = copy.far;
}

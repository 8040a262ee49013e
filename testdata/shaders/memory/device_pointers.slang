// Addresses from the host: strides, recursive structs, casts and stated layouts.
// spirv: OpTypeForwardPointer
// spirv: ArrayStride 24
// spirv: ArrayStride 32
// spirv: OpPtrAccessChain
// spirv: Aligned 8
// no-spirv: OpCapability Int8
struct Node
{
    float3 position;
    bool isLast;
    Node* next;
}

struct Sample { float weight; float3 direction; }

struct Arguments
{
    Node* nodes;
    Ptr<Sample, Access.ReadWrite, AddressSpace.Device, Std430DataLayout> samples;
    float3x3* frames;
    void* anything;
}

[[vk::push_constant]] Arguments arguments;
static Node* cursor;

[noinline] float3 walk(Node* node)
{
    float3 sum = 0;
    for (; node != nullptr && !node.isLast; node = node.next)
        sum += node.position;
    return sum;
}

[noinline] void scale(inout Sample s) { s.direction *= s.weight; }

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    cursor = arguments.nodes + id.x;
    cursor.next = &arguments.nodes[1];
    arguments.samples[id.x].direction = mul(arguments.frames[id.y], walk(cursor));
    scale(arguments.samples[id.x]);
    arguments.frames[0][id.x] = *(float3*)arguments.anything;
    float* y = &cursor.position.y;
    *y = 1;
}

// only: vulkan
RWStructuredBuffer<uint> results;
typealias Rows = uint3[2];

[numthreads(1, 1, 1)]
void main()
{
    results[0] = spirv_asm { result:$$Rows = OpLoad builtin(NumWorkgroups:Rows) }[1].x;
    results[1] = spirv_asm { result:$$uint = OpLoad builtin(NumWorkgroups:uint) }; // error: E60700 another shape
}

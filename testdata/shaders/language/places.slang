// A function may return a place, or be one SPIR-V instruction.
// only: vulkan

RWStructuredBuffer<uint> results;
groupshared uint counts[4];

[ForceInline] Ref<uint> count(int i) { return counts[i]; }

void bump(groupshared uint cells[4], int i) { cells[i] += 1; }

[vk::spirv_instruction(132)] uint times(uint a, uint b);
[vk::spirv_instruction(41, "GLSL.std.450")] uint larger(uint a, uint b);

struct Packed { uint low : 10; uint high : 22; uint whole; }

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    count(2) = 5;
    bump(counts, 2);
    Ptr<uint, Access.ReadWrite, AddressSpace.GroupShared> cell = __getAddress(counts[2]);
    results[0] = times(count(2), *cell);
    results[1] = larger(results[0], 40);
    Packed p = {7};
    results[2] = p.whole * 10 + p.low;
}

// buffer: results uint 0*3
// expect: results uint 36 40 70

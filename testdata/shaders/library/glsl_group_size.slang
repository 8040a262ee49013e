// buffer: size uint 0*3
// expect: size uint 4 1 2
import glsl;

RWStructuredBuffer<uint> size;

[shader("compute")] [numthreads(4, 1, 2)]
void run(uint index : SV_GroupIndex)
{
    if (index < 3) size[index] = gl_WorkGroupSize[index];
}

// only: vulkan
// flags: -capability abort
// spirv: OpAbortKHR
interface INumber {}
extension uint : INumber {}

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex)
{
    INumber number = i;
    if (i > 1) abort("%u", number);
}

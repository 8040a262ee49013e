// only: vulkan
// spirv: OpAtomicFAddEXT %v2half
RWByteAddressBuffer bytes;
uniform half2* pairs;

[numthreads(1, 1, 1)]
void main()
{
    InterlockedAddF16x2(pairs, half2(1, 2), pairs[1]);
    bytes.Store(0, bytes._NvInterlockedAddFp16x2(4, bytes.Load(8)));
}

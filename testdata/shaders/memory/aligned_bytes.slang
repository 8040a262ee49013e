// An aligned vector in a byte-address buffer is one access.
// buffer: data uint 1 2 3 4 5 6 7 8 0*8
// expect: data uint 1 2 3 4 5 6 7 8 5 6 7 8 3 4 2 3
// spirv: OpLoad %v4uint
// spirv: OpLoad %v2uint
RWByteAddressBuffer data;

[numthreads(1, 1, 1)]
void compute()
{
    data.Store4Aligned(32, data.Load4Aligned(16));
    data.StoreAligned(48, data.LoadAligned<uint2>(8));
    data.Store2(56, data.Load3Aligned(4).xy);
}

// Under MSVC's rules high bits come first, and a type of another size starts a new integer.
// flags: -msvc-style-bitfield-packing
// buffer: flags uint 0 0
// expect: flags uint 805306368 49152

struct Flags
{
    uint kind : 4;
    uint16_t small : 2;
}

RWStructuredBuffer<Flags> flags;

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    flags[0].kind = 3;
    flags[0].small = 3;
}

// Any type at any offset that is aligned to its scalars, or to four bytes.
// buffer: raw uint8 1 2 3 4 uint16 500 600 float 1.5 double 2.25 float 1 3 2 4 uint 0*6
// buffer: result float 0*6
// expect: result float 3 600 1.5 2.25 2 503
// expect: raw uint8 1 9 3 4 uint16 500 7 float 1.5 double 2.25 float 1 3 2 4 uint 0 uint64 8589934593 float 2 4 half 0 0.5
struct Header { uint8_t tags[4]; uint16_t2 sizes; }

RWByteAddressBuffer raw;
RWStructuredBuffer<float> result;

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    result[0] = raw.Load<uint8_t>(id.x + 2);
    result[1] = raw.Load<uint16_t>(id.x + 6);
    result[2] = raw.Load<float>(8);
    result[3] = float(raw.Load<double>(12));
    let m = raw.Load<float2x2>(20);
    result[4] = m[0][1];
    let header = raw.Load<Header>(id.x);
    result[5] = header.tags[2] + header.sizes.x;

    raw.Store<uint8_t>(1, 9);
    raw.Store<uint16_t>(6, 7);
    raw.Store<uint64_t>(40, 0x200000001);
    raw.Store(48, float2(m[0][1], m[1][1]));
    raw.Store<half>(58, 0.5h);
}

void main()
{
    printf("%u %u %u %u\n", countbits(0xF0F0u), countbits(-1), countbits(int8_t(-1)), countbits(uint64_t.maxValue));
    printf("%x %x\n", reversebits(1u), reversebits(uint2(2, 0x80000000u)).y);
    printf("%d %d %d %d\n", firstbithigh(0u), firstbithigh(0x80000000u), firstbithigh(-1), firstbithigh(-9));
    printf("%d %d %d\n", firstbithigh(1ull << 40), firstbithigh(uint16_t(256)), firstbithigh(int2(1, 6)).y);
    printf("%d %d %d\n", firstbitlow(0u), firstbitlow(40), firstbitlow(1ull << 50));

    printf("%x %d %x\n", bitfieldExtract(0xABCDu, 4, 8), bitfieldExtract(0xF0, 4, 4), bitfieldExtract(0xABCDu, 4, 0));
    printf("%x %x\n", bitfieldInsert(0xFFFFu, 0x312u, 4, 8), bitfieldInsert(uint2(0), uint2(1, 7), 8, 2).y);
    printf("%x %x\n", bitfieldExtract(0xDEADBEEFu, 0, 32), bitfieldInsert(1u, 0xDEADBEEFu, 0, 32));

    printf("%x %d %g\n", asuint(1.0), asint(0xFFFFFFFFu), asfloat(0x40400000));
    printf("%x %g\n", asuint(float2(1, 2)).y, asfloat(asint(float2x2(1, 2, 3, 4)))[1][0]);
    printf("%x %g\n", uint(asuint16(1.5h)), float(asfloat16(asint16(-2.0h))));
    printf("%x %g %g\n", f32tof16(0.333), f16tof32(0x3C00u), f16tof32(f32tof16(float2(1, -8))).y);
    printf("%x %x\n", asuint(1.0h), asuint(half2(1, 2)).y); // widened to float first
    uint low, high;
    asuint(0.1l, low, high);
    printf("%x %x %g\n", high, low, asdouble(low, high));
    printf("%llx %x\n", bit_cast<uint64_t>(uint2(1, 2)), reinterpret<uint2>(float2(1, 2)).x);
}

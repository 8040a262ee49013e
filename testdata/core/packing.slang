void show(float4 v) { printf("%.3f %.3f %.3f %.3f\n", v.x, v.y, v.z, v.w); }

void main()
{
    let wide = int4(1, -2, 300, -300);
    printf("%08x %08x\n", pack_s8(wide), pack_u8(uint4(1, 2, 3, 260)));
    printf("%08x %08x\n", pack_clamp_s8(wide), pack_clamp_u8(wide));
    show(unpack_s8s32(0x80FF7F01u));
    show(unpack_u8u32(0x80FF7F01u));
    show(unpack_s8s16(0x80FF7F01u));
    show(unpack_u8u16(0x80FF7F01u));

    let fractions = float4(-2, -0.25, 0.25, 2);
    printf("%08x %08x\n", packUnorm4x8(fractions), packSnorm4x8(fractions));
    printf("%08x %08x %08x\n", packUnorm2x16(fractions.zw), packSnorm2x16(fractions.xy), packHalf2x16(fractions.xy));
    show(unpackUnorm4x8ToFloat(0x80FF7F01u));
    show(unpackSnorm4x8ToFloat(0x80FF7F01u));
    show(float4(unpackUnorm2x16ToFloat(0xFFFF4000u), unpackSnorm2x16ToFloat(0x80004000u)));
    show(float4(unpackHalf2x16ToFloat(0xC0003C00u), 0, 0));

    printf("%u %d\n", dot4add_u8packed(0xFF020304u, 0x01010102u, 5), dot4add_i8packed(0xFF020304u, 0x01010102u, 5));
    printf("%g\n", dot2add(half2(1, 2), half2(3, 4), 0.5));
    show(D3DCOLORtoUBYTE4(float4(1, 0.5, 0, 1)));
    show(msad4(0x0A000A0Au, uint2(0x04030201u, 0x08070605u), uint4(0, 100, 200, 300)));
}

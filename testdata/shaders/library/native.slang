// The instructions that stand for core functions give what the functions' bodies give on the CPU.
// buffer: data float 1 2 2 0.25  0 1 0 -1.5
// buffer: results float 0*44
// buffer: words uint 0*20
// spirv: OpVectorTimesMatrix
// spirv: Normalize
// no-spirv: OpCapability (Int8|Int16|Float16|Int64)
StructuredBuffer<float4> data;
RWStructuredBuffer<float4> results;
RWStructuredBuffer<uint4> words;

[numthreads(1, 1, 1)]
void run()
{
    static_assert(lerp(1.0, 3.0, saturate(0.5)) == 2, "constants still fold");
    let a = data[0];
    let b = data[1];
    results[0] = float4(dot(a.xyz, b.xyz), length(a.xyz), distance(a.xz, b.xz), rsqrt(a.w)); // expect: results float 2 3 2.236068 2
    results[1] = float4(cross(a.xyz, b.xyz), normalize(a.xyz).x * 3); // expect: results float -2 0 1 1
    results[2] = float4(reflect(a.xyz, b.xyz), refract(-b.xyz, b.xyz, 0.5).y); // expect: results float 1 -2 2 -1
    results[3] = lerp(a, b, a.w) + saturate(b); // expect: results float 0.75 2.75 1.5 -0.1875
    results[4] = float4(step(a.x, b.y), smoothstep(0, 1, a.w), frac(b.w), rint(b.w)); // expect: results float 1 0.15625 0.5 -2
    results[5] = clamp(a, 0.5, 1.5) + mad(a, b, 1); // expect: results float 2 4.5 2.5 1.125

    let m = float2x3(a.xyz, b.xyz);
    results[6] = float4(mul(a.xy, m), 0); // expect: results float 1 4 2 0
    results[7] = float4(mul(m, a.xyz), transpose(m)[1]); // expect: results float 9 2 2 1
    let square = mul(m, float3x2(a, b.xy));
    results[8] = float4(square[0], square[1]); // expect: results float 5 4.5 2 0.25
    results[9] = float4(determinant(square), float(any(a < b)), float(all(a > b)), float(isnan(b.x / b.z))); // expect: results float -7.75 0 1 1
    results[10] = float4(unpackHalf2x16ToFloat(packHalf2x16(b.yw)), f16tof32(f32tof16(a.zw))); // expect: results float 1 -1.5 2 0.25

    let bytes = packInt4x8(int4(b * 2));
    words[0] = uint4(bytes, packUnorm4x8(b), packSnorm2x16(b.yw), f32tof16(a.x)); // expect: words uint 4244636160 65280 2147581951 15360
    words[1] = uint4(unpackInt4x8ToInt32(bytes)); // expect: words int 0 2 0 -3
    words[2] = uint4(dot4add_i8packed(bytes, bytes, 1), dot4add_u8packed(bytes, 0x01010101, 1), msad4(1, uint2(bytes, 0), 0).yw); // expect: words uint 14 256 1 252
    let signed_ = int(bytes);
    words[3] = uint4(firstbithigh(bytes), firstbithigh(signed_), firstbitlow(bytes), firstbitlow(bytes & 1)); // expect: words int 31 25 9 -1
    words[4] = uint4(bitfieldExtract(signed_, 24, 4), bitfieldExtract(bytes, 24, 4), bitfieldInsert(uint2(bytes, 0), uint2(5), 24, 8));
    // expect: words int -3 13 83886592 83886080
}

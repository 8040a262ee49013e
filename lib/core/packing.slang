// Vectors packed into the 32 bits of a uint, with the first element lowest.

typealias int8_t4_packed = uint;
typealias uint8_t4_packed = uint;

// Four integers, each cut to its low byte or clamped to a byte's range. Shifts spare a GPU the 8-bit types.
uint packUint4x8(uint4 unpackedValue)
{
    let bytes = (unpackedValue & 0xFF) << uint4(0, 8, 16, 24);
    return bytes.x | bytes.y | bytes.z | bytes.w;
}

uint packInt4x8(int4 unpackedValue) { return packUint4x8(uint4(unpackedValue)); }
uint packUint4x8Clamp(int4 unpackedValue) { return packInt4x8(clamp(unpackedValue, 0, 255)); }
uint packInt4x8Clamp(int4 unpackedValue) { return packInt4x8(clamp(unpackedValue, -128, 127)); }

uint4 unpackUint4x8ToUint32(uint packedValue) { return (uint4(packedValue) >> uint4(0, 8, 16, 24)) & 0xFF; }
uint16_t4 unpackUint4x8ToUint16(uint packedValue) { return uint16_t4(unpackUint4x8ToUint32(packedValue)); }
int4 unpackInt4x8ToInt32(uint packedValue) { return (int4(int(packedValue)) << int4(24, 16, 8, 0)) >> 24; }
int16_t4 unpackInt4x8ToInt16(uint packedValue) { return int16_t4(unpackInt4x8ToInt32(packedValue)); }

// HLSL's names for the same.
uint pack_u8(uint4 unpackedValue) { return packUint4x8(unpackedValue); }
uint pack_s8(int4 unpackedValue) { return packInt4x8(unpackedValue); }
uint pack_clamp_u8(int4 unpackedValue) { return packUint4x8Clamp(unpackedValue); }
uint pack_clamp_s8(int4 unpackedValue) { return packInt4x8Clamp(unpackedValue); }
uint4 unpack_u8u32(uint packed) { return unpackUint4x8ToUint32(packed); }
uint16_t4 unpack_u8u16(uint packed) { return unpackUint4x8ToUint16(packed); }
int4 unpack_s8s32(uint packed) { return unpackInt4x8ToInt32(packed); }
int16_t4 unpack_s8s16(uint packed) { return unpackInt4x8ToInt16(packed); }

// Fractions from 0 to 1 (unorm) or from -1 to 1 (snorm), spread over the range of an integer.
uint packUnorm4x8(float4 value) { return bit_cast<uint>(uint8_t4(round(saturate(value) * 255))); }
uint packSnorm4x8(float4 value) { return bit_cast<uint>(int8_t4(round(clamp(value, -1.0, 1.0) * 127))); }
uint packUnorm2x16(float2 value) { return bit_cast<uint>(uint16_t2(round(saturate(value) * 65535))); }
uint packSnorm2x16(float2 value) { return bit_cast<uint>(int16_t2(round(clamp(value, -1.0, 1.0) * 32767))); }

float4 unpackUnorm4x8ToFloat(uint packedValue) { return float4(bit_cast<uint8_t4>(packedValue)) / 255; }
float4 unpackSnorm4x8ToFloat(uint packedValue) { return max(float4(bit_cast<int8_t4>(packedValue)) / 127, -1.0); }
float2 unpackUnorm2x16ToFloat(uint packedValue) { return float2(bit_cast<uint16_t2>(packedValue)) / 65535; }
float2 unpackSnorm2x16ToFloat(uint packedValue) { return max(float2(bit_cast<int16_t2>(packedValue)) / 32767, -1.0); }

half4 unpackUnorm4x8ToHalf(uint packedValue) { return half4(unpackUnorm4x8ToFloat(packedValue)); }
half4 unpackSnorm4x8ToHalf(uint packedValue) { return half4(unpackSnorm4x8ToFloat(packedValue)); }
half2 unpackUnorm2x16ToHalf(uint packedValue) { return half2(unpackUnorm2x16ToFloat(packedValue)); }
half2 unpackSnorm2x16ToHalf(uint packedValue) { return half2(unpackSnorm2x16ToFloat(packedValue)); }

// Two halves.
uint packHalf2x16(float2 unpackedValue) { return bit_cast<uint>(half2(unpackedValue)); }
half2 unpackHalf2x16ToHalf(uint packedValue) { return bit_cast<half2>(packedValue); }
float2 unpackHalf2x16ToFloat(uint packedValue) { return unpackHalf2x16ToHalf(packedValue); }

// A dot product of narrow elements, added to `acc` at full width.
uint dot4add_u8packed(uint x, uint y, uint acc) { return acc + dot(unpack_u8u32(x), unpack_u8u32(y)); }
int dot4add_i8packed(uint x, uint y, int acc) { return acc + dot(unpack_s8s32(x), unpack_s8s32(y)); }
float dot2add(half2 x, half2 y, float acc) { return acc + dot(float2(x), float2(y)); }

/// Scales a colour to bytes and swaps its red and blue.
int4 D3DCOLORtoUBYTE4(float4 color) { return int4(color.zyxw * 255.001953); }

/// Adds to each element i of `accum` the absolute differences between the bytes of `reference` that
/// are not zero and the four bytes of `source` that start at byte i.
uint4 msad4(uint reference, uint2 source, uint4 accum)
{
    let wanted = int4(unpack_u8u32(reference));
    var sums = accum;
    for (int i = 0; i < 4; i++)
    {
        let window = (source.x >> (8 * i)) | (source.y << 8 << (24 - 8 * i));
        let found = int4(unpack_u8u32(window));
        sums[i] += uint(dot(abs(wanted - found), sign(wanted)));
    }
    return sums;
}

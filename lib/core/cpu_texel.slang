// The texels of textures on the CPU. A texture there points to a __TextureData, which is the SlangoTexture of
// include/slango_texture.h. Lowering turns each method into a call of a function here or in cpu_sample.slang.
//
// S is the scalar that a texture's instructions give on a GPU, and N the count of them in its element type.

struct __TextureData
{
    Ptr<uint8_t> texels;
    /// Its hexadecimal digits are an __Encoding, the count of channels, and two for the bytes of a texel.
    uint format;
    int3 size;
    int layers, samples, levels;
    int levelStart[16];
}

enum __Encoding { Unorm, Snorm, Uint, Sint, Float, Srgb, SrgbBlueFirst, UnormBlueFirst, Unorm10, Float11 }

struct __Format
{
    uint code;
    __Encoding encoding() { return __Encoding(code >> 12); }
    int channels() { return int(code >> 8 & 15); }
    int bytes() { return int(code & 255); }
    int bits() { return 8 * bytes() / max(channels(), 1); }
    bool isSrgb() { return encoding() == __Encoding.Srgb || encoding() == __Encoding.SrgbBlueFirst; }
    bool isBlueFirst() { return encoding() == __Encoding.SrgbBlueFirst || encoding() == __Encoding.UnormBlueFirst; }

    /// Gives the channels that the format lacks the values that they read as.
    vector<S, 4> completed<S : __BuiltinArithmeticType>(vector<S, 4> texel)
    {
        return select(int4(0, 1, 2, 3) < channels(), texel, __convert<vector<S, 4>>(int4(0, 0, 0, 1)));
    }
}

bool __isFloat<S : __BuiltinArithmeticType>() { return __convert<float>(__convert<S>(0.5)) != 0; }

/// Whether a texel is N of S as they stand. A wider type than a word has no other format.
bool __isNative<S : __BuiltinArithmeticType, int N>(uint format)
{
    let encoding = __isFloat<S>() ? __Encoding.Float : __convert<float>(__convert<S>(-1)) < 0 ? __Encoding.Sint : __Encoding.Uint;
    return sizeof(S) > 4 || format == (uint(encoding) << 12 | N << 8 | 4 * N);
}

static const uint __rgba8Unorm = 0x0404;

/// Reads the texel at an index. The two commonest formats are read in place, where a gang can see that its texels are adjacent.
[ForceInline]
vector<S, 4> __readTexel<S : __BuiltinArithmeticType, int N>(Ptr<uint8_t> texels, uint format, int index)
{
    if (__isNative<S, N>(format))
    {
        let x = Ptr<vector<S, N>>(texels)[index];
        let missing = __convert<vector<S, 4>>(int4(0, 0, 0, 1));
        return vector<S, 4>(x[0], N > 1 ? x[1 % N] : missing.y, N > 2 ? x[2 % N] : missing.z, N > 3 ? x[3 % N] : missing.w);
    }
    if (__isFloat<S>() && format == __rgba8Unorm)
        return __convert<vector<S, 4>>(float4(int4(uint4(Ptr<uint>(texels)[index]) >> uint4(0, 8, 16, 24) & 255)) * (1.0 / 255));
    let bits = __decodeTexel(texels, __Format(format), index);
    return __Format(format).completed(__isFloat<S>() ? __convert<vector<S, 4>>(asfloat(bits)) : __convert<vector<S, 4>>(bits));
}

[ForceInline]
void __writeTexel<S : __BuiltinArithmeticType, int N>(Ptr<uint8_t> texels, uint format, int index, vector<S, N> x, vector<S, 4> padded)
{
    if (__isNative<S, N>(format))
        Ptr<vector<S, N>>(texels)[index] = x;
    else if (__isFloat<S>() && format == __rgba8Unorm)
        Ptr<uint>(texels)[index] = __joined(__toUnorm(__convert<float4>(padded), 255) << uint4(0, 8, 16, 24));
    else
        __encodeTexel(texels, __Format(format), index, __isFloat<S>() ? asuint(__convert<float4>(padded)) : __convert<uint4>(padded));
}

uint __joined(uint4 parts) { return parts.x | parts.y | parts.z | parts.w; }

uint4 __toUnorm(float4 x, float4 greatest) { return uint4(int4(min(max(x, 0), 1) * greatest + 0.5)); }

/// Returns the bits of four floats, or four integers, as the format has them.
[noinline]
uint4 __decodeTexel(Ptr<uint8_t> texels, __Format format, int index)
{
    uint4 x = 0;
    let words = Ptr<uint>(texels) + int64_t(index) * (format.bytes() / 4);
    if (format.bytes() == 1) x.x = texels[index];
    else if (format.bytes() == 2) x.x = Ptr<uint16_t>(texels)[index];
    else x.x = words[0];
    if (format.bytes() > 4) x.y = words[1];
    if (format.bytes() > 8) x.z = words[2];
    if (format.bytes() > 12) x.w = words[3];

    if (format.encoding() == __Encoding.Unorm10)
        return asuint(float4(int4(x.xxxx >> uint4(0, 10, 20, 30) & 1023)) / float4(1023, 1023, 1023, 3));
    if (format.encoding() == __Encoding.Float11)
        return asuint(float4(f16tof32((x.xxx >> uint3(0, 11, 22) & 0x7FF) << uint3(4, 4, 5)), 1));

    let bits = format.bits();
    let spare = 32 - bits;
    let greatest = 0xFFFFFFFF >> spare;
    x = (bits == 8 ? x.xxxx >> uint4(0, 8, 16, 24) : bits == 16 ? x.xxyy >> uint4(0, 16, 0, 16) : x) & greatest;
    let extended = int4(x << spare) >> spare;
    switch (format.encoding())
    {
    case __Encoding.Uint: return x;
    case __Encoding.Sint: return uint4(extended);
    case __Encoding.Float: return bits == 16 ? asuint(f16tof32(x)) : x;
    case __Encoding.Snorm: return asuint(max(float4(extended) / float(greatest >> 1), -1));
    }
    var color = float4(int4(x)) / float(greatest);
    if (format.isSrgb()) color.rgb = select(color.rgb <= 0.04045, color.rgb / 12.92, pow((color.rgb + 0.055) / 1.055, 2.4));
    return asuint(format.isBlueFirst() ? color.bgra : color);
}

/// Is the reverse of __decodeTexel. An integer that does not fit saturates.
[noinline]
void __encodeTexel(Ptr<uint8_t> texels, __Format format, int index, uint4 x)
{
    let bits = format.bits();
    let greatest = 0xFFFFFFFF >> (32 - bits);
    var color = asfloat(format.isBlueFirst() ? x.bgra : x);
    if (format.isSrgb()) color.rgb = select(color.rgb <= 0.0031308, color.rgb * 12.92, 1.055 * pow(color.rgb, 1 / 2.4) - 0.055);
    switch (format.encoding())
    {
    case __Encoding.Uint: x = min(x, greatest); break;
    case __Encoding.Sint: x = uint4(clamp(int4(x), ~int(greatest >> 1), int(greatest >> 1))); break;
    case __Encoding.Float: if (bits == 16) x = f32tof16(color); break;
    case __Encoding.Snorm: x = uint4(int4(rint(clamp(select(isnan(color), 0, color), -1, 1) * float(greatest >> 1)))); break;
    case __Encoding.Unorm10: x.x = __joined(__toUnorm(color, float4(1023, 1023, 1023, 3)) << uint4(0, 10, 20, 30)); break;
    case __Encoding.Float11:
        let halves = f32tof16(select(color.rgb < 0, 0, color.rgb)) & 0x7FFF;
        x.x = __joined(uint4(halves >> uint3(4, 4, 5) << uint3(0, 11, 22), 0));
        break;
    default: x = __toUnorm(color, float(greatest)); break;
    }
    if (format.encoding() < __Encoding.Unorm10)
    {
        x &= greatest;
        if (bits == 8) x.x = __joined(x << uint4(0, 8, 16, 24));
        if (bits == 16) x.xy = x.xz | x.yw << 16;
    }

    let words = Ptr<uint>(texels) + int64_t(index) * (format.bytes() / 4);
    if (format.bytes() == 1) texels[index] = uint8_t(x.x);
    else if (format.bytes() == 2) Ptr<uint16_t>(texels)[index] = uint16_t(x.x);
    else words[0] = x.x;
    if (format.bytes() > 4) words[1] = x.y;
    if (format.bytes() > 8) words[2] = x.z;
    if (format.bytes() > 12) words[3] = x.w;
}

/// One level of a texture.
struct __TextureLevel
{
    int3 size;
    int start;

    [ForceInline]
    __init(Ptr<__TextureData> t, int level)
    {
        size = max(t.size >> level, 1);
        start = t.levelStart[level & 15];
    }

    /// A plane is one sample of one layer.
    [ForceInline]
    int indexOf(int3 at, int plane) { return start + ((plane * size.z + at.z) * size.y + at.y) * size.x + at.x; }
}

/// A texel that a method names. The coordinates that the texture lacks are zero.
struct __TexelPosition
{
    int3 at;
    int layer, level, sample;

    [ForceInline]
    bool isIn(Ptr<__TextureData> t)
    {
        return all(uint3(at) < uint3(__TextureLevel(t, level).size)) & all(uint3(int3(layer, level, sample)) < uint3(int3(t.layers, t.levels, t.samples)));
    }

    [ForceInline]
    int indexIn(Ptr<__TextureData> t) { return __TextureLevel(t, level).indexOf(at, layer * t.samples + sample); }
}

// A texel outside the texture reads as zeros, and a write to one is lost.

[ForceInline]
vector<S, 4> __loadTexel<S : __BuiltinArithmeticType, int N>(Ptr<__TextureData> t, __TexelPosition p)
{
    if (!p.isIn(t)) return __Format(t.format).completed(vector<S, 4>(S(0)));
    return __readTexel<S, N>(t.texels, t.format, p.indexIn(t));
}

[ForceInline]
void __storeTexel<S : __BuiltinArithmeticType, int N>(Ptr<__TextureData> t, __TexelPosition p, vector<S, N> x, vector<S, 4> padded)
{
    if (p.isIn(t)) __writeTexel(t.texels, t.format, p.indexIn(t), x, padded);
}

static __global uint64_t __lostTexel;

[ForceInline]
Ptr<S> __texelPointer<S : __BuiltinArithmeticType, int N>(Ptr<__TextureData> t, __TexelPosition p)
{
    if (!p.isIn(t) | __Format(t.format).bytes() != sizeof(S)) return Ptr<S>(__addressOf(__lostTexel));
    return Ptr<S>(t.texels) + p.indexIn(t);
}

/// Returns the width, height and depth of a level, and the counts of layers, levels and samples.
int[6] __textureSizes(Ptr<__TextureData> t, int level)
{
    let size = __TextureLevel(t, level).size;
    return { size.x, size.y, size.z, t.layers, t.levels, t.samples };
}

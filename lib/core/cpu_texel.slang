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
    bool isSrgb(int channel) { return channel < 3 && (encoding() == __Encoding.Srgb || encoding() == __Encoding.SrgbBlueFirst); }

    int bits(int channel)
    {
        if (encoding() == __Encoding.Unorm10) return channel < 3 ? 10 : 2;
        if (encoding() == __Encoding.Float11) return channel < 2 ? 11 : 10;
        return channels() == 3 ? 32 : 8 * bytes() >> channels() / 2;
    }

    /// Which of red, green, blue and alpha a channel is.
    int component(int channel)
    {
        let isBlueFirst = encoding() == __Encoding.SrgbBlueFirst || encoding() == __Encoding.UnormBlueFirst;
        return (isBlueFirst && channel % 2 == 0 ? channel ^ 2 : channel) & 3;
    }

    /// The word that holds a bit of a texel of whole words.
    Ptr<uint> word(Ptr<uint8_t> texels, int index, int bit) { return Ptr<uint>(texels) + bit / 32 + int64_t(index) * (bytes() / 4); }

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
    {
        let bytes = __toUnorm(__convert<float4>(padded), float4(255));
        Ptr<uint>(texels)[index] = bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
    }
    else
        __encodeTexel(texels, __Format(format), index, __isFloat<S>() ? asuint(__convert<float4>(padded)) : __convert<uint4>(padded));
}

T.__Uint __toUnorm<T : __FloatShape>(T x, T greatest)
{
    return __convert<T.__Uint>(__convert<T.__Int>(min(max(x, T(0)), T(1)) * greatest + T(0.5)));
}

// The other formats go channel by channel, which keeps their code small. Each takes the bits of floats, or integers.

[noinline]
uint4 __decodeTexel(Ptr<uint8_t> texels, __Format format, int index)
{
    uint4 texel = 0;
    uint word = 0;
    for (int channel = 0, at = 0; channel < format.channels(); at += format.bits(channel++))
    {
        if (at % 32 == 0)
        {
            if (format.bytes() == 1) word = texels[index];
            else if (format.bytes() == 2) word = Ptr<uint16_t>(texels)[index];
            else word = *format.word(texels, index, at);
        }
        let bits = format.bits(channel);
        let greatest = 0xFFFFFFFF >> (32 - bits);
        var x = word >> at % 32 & greatest;
        let extended = int(x << (32 - bits)) >> (32 - bits);
        switch (format.encoding())
        {
        case __Encoding.Uint: break;
        case __Encoding.Sint: x = uint(extended); break;
        case __Encoding.Snorm: x = asuint(max(float(extended) / float(greatest >> 1), -1)); break;
        case __Encoding.Float: case __Encoding.Float11:
            if (bits < 32) x = asuint(f16tof32(x << max(15 - bits, 0)));
            break;
        default:
            let value = float(int(x)) / float(greatest);
            x = asuint(!format.isSrgb(channel) ? value : select(value <= 0.04045, value / 12.92, pow((value + 0.055) / 1.055, 2.4)));
            break;
        }
        texel[format.component(channel)] = x;
    }
    return texel;
}

/// An integer that does not fit saturates.
[noinline]
void __encodeTexel(Ptr<uint8_t> texels, __Format format, int index, uint4 texel)
{
    uint word = 0;
    for (int channel = 0, at = 0; channel < format.channels(); channel++)
    {
        let bits = format.bits(channel);
        let greatest = 0xFFFFFFFF >> (32 - bits);
        var x = texel[format.component(channel)];
        var value = asfloat(x);
        switch (format.encoding())
        {
        case __Encoding.Uint: x = min(x, greatest); break;
        case __Encoding.Sint: x = uint(clamp(int(x), ~int(greatest >> 1), int(greatest >> 1))); break;
        case __Encoding.Snorm: x = uint(int(rint(clamp(select(isnan(value), 0, value), -1, 1) * float(greatest >> 1)))); break;
        case __Encoding.Float: case __Encoding.Float11:
            if (bits < 32) x = f32tof16(select(bits < 16 & value < 0, 0, value)) >> max(15 - bits, 0);
            break;
        default:
            if (format.isSrgb(channel)) value = select(value <= 0.0031308, value * 12.92, 1.055 * pow(value, 1 / 2.4) - 0.055);
            x = __toUnorm(value, float(greatest));
            break;
        }
        word |= (x & greatest) << at % 32;
        at += bits;
        if (at % 32 != 0) continue;
        *format.word(texels, index, at - 1) = word;
        word = 0;
    }
    if (format.bytes() == 1) texels[index] = uint8_t(word);
    if (format.bytes() == 2) Ptr<uint16_t>(texels)[index] = uint16_t(word);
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

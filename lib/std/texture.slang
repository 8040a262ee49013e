// The textures and samplers that `dispatch` gives a kernel. The checker calls the functions here, and lowering
// passes the kernel the addresses of `data` and `sampler`.

public typealias Filter = __Filter;
public typealias AddressMode = __AddressMode;

/// How a kernel on the CPU samples a texture.
public struct SamplerSettings
{
    public Filter filter = Filter.Linear;
    public AddressMode address = AddressMode.ClampToEdge;
    public float4 border = 0;
}

/// The channels of a texel that is one `uint`, from its lowest bits.
public enum PackedFormat : uint
{
    /// The type of the texels says what they are.
    None = 0,
    RGBA8Unorm = 0x0404, RGBA8Srgb = 0x5404, BGRA8Srgb = 0x6404, BGRA8Unorm = 0x7404, RGB10A2Unorm = 0x8404, RG11B10Float = 0x9304,
}

public struct __BoundSampler
{
    public __SamplerData sampler;
}

public struct __BoundTexture<T>
{
    public __SamplerData sampler;
    public __TextureData data;
    public Span<T> texels;
}

public __BoundSampler __bindSampler(SamplerSettings s)
{
    const uint lessOrEqual = 3;
    const float allLevels = 1000;
    return { { s.filter, s.filter, s.filter, { s.address, s.address, s.address }, lessOrEqual, 0, 0, allLevels, s.border } };
}

/// `size` has the texture's axes, and then the layers of an array. Only the type of `texture` matters.
public __BoundTexture<T> __bindTexture<
    T : ITexelElement, E : ITexelElement, Shape : __ITextureShape, let isArray : int, let sampleCount : int,
    let access : int, let isShadow : int, let isCombined : int, let imageFormat : int>(
    _Texture<E, Shape, isArray, 0, sampleCount, access, isShadow, isCombined, imageFormat> texture,
    SamplerSettings sampler, Span<T> texels, uint3 size, PackedFormat format = PackedFormat.None, int levels = 1)
{
    let isCube = Shape.flavor == __ShapeCube.flavor;
    let axes = isCube ? 2 : Shape.dimensions;
    __TextureData data;
    data.texels = __convert<Ptr<uint8_t>>(texels.data);
    data.format = texelFormat<T>(format, __isFloat<E.Element>());
    data.size = int3(select(int3(0, 1, 2) < axes, size, 1));
    data.layers = int(size[axes % 3]) * isArray + 1 - isArray;
    data.samples = 1;
    data.levels = levels;
    if (any(size - 1 >= uint(int.maxValue)) || any(select(int3(0, 1, 2) < axes + isArray, 1, size) != 1)) __trap("the size does not suit the texture");
    if (levels < 1 || levels > data.levelStart.getCount()) __trap("a texture has from 1 to 16 levels");

    // In doubles, which cannot overflow.
    double total = 0;
    for (int level = 0; level < levels; level++)
    {
        let extent = double3(max(data.size >> level, 1));
        data.levelStart[level] = int(total);
        total += extent.x * extent.y * extent.z * data.layers * (isCube ? 6 : 1);
    }
    if (total > double(min(texels.count, int.maxValue))) __trap("there are too few texels for the size of the texture");
    if (isCube) data.layers *= 6;
    return { __bindSampler(sampler).sampler, data, texels };
}

/// Small integers stand for fractions in a texture of floats.
internal uint texelFormat<T : ITexelElement>(PackedFormat packed, bool readsFloats)
{
    let bytes = uint(__strideOf<T>());
    let channelBytes = bytes / T.elementCount;
    let holdsFloats = __isFloat<T.Element>();
    let isSigned = __convert<float>(__convert<T.Element>(-1)) < 0;
    if (packed != PackedFormat.None)
    {
        if (bytes != 4 || holdsFloats || !readsFloats) __trap("a packed format is for 32-bit integers in a texture of floats");
        return uint(packed);
    }
    if (holdsFloats ? !readsFloats || channelBytes > 4 : readsFloats ? channelBytes > 2 : bytes > 8 && channelBytes > 4)
        __trap("the type of the texels does not suit the texture; packed ones need a PackedFormat");
    if (T.elementCount == 3 && channelBytes != 4) __trap("a texel of three channels has 32 bits in each");
    let encoding = holdsFloats ? __Encoding.Float : readsFloats ? (isSigned ? __Encoding.Snorm : __Encoding.Unorm) : isSigned ? __Encoding.Sint : __Encoding.Uint;
    return uint(encoding) << 12 | T.elementCount << 8 | bytes;
}

// Texels that are read and written one by one, without a sampler.

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, isCombined, format>
{
    __intrinsic_op(loadTexel) T Load(vector<int, Shape.dimensions + isArray + 1> locationAndLevel);
    __intrinsic_op(loadTexel) T Load(
        vector<int, Shape.dimensions + isArray + 1> locationAndLevel, constexpr __Offset offset);
    __intrinsic_op(loadTexel) T Load(
        vector<int, Shape.dimensions + isArray + 1> locationAndLevel, constexpr __Offset offset, out uint status);
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 1, sampleCount, 0, isShadow, isCombined, format>
{
    __intrinsic_op(loadTexel) T Load(vector<int, Shape.dimensions + isArray + 1> locationAndSample);
    __intrinsic_op(loadTexel) T Load(__Texel location, int sampleIndex);
    __intrinsic_op(loadTexel) T Load(__Texel location, int sampleIndex, constexpr __Offset offset);
    __intrinsic_op(loadTexel) T Load(__Texel location, int sampleIndex, constexpr __Offset offset, out uint status);
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 1, isShadow, isCombined, format>
{
    __intrinsic_op(loadTexel) T Load(__Texel location);
    __intrinsic_op(loadTexel) T Load(__Texel location, __Texel offset);
    __intrinsic_op(loadTexel) T Load(__Texel location, __Texel offset, out uint status);
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 3, isShadow, isCombined, format>
{
    __intrinsic_op(loadTexel) T Load(__Texel location);
    __intrinsic_op(loadTexel) T Load(__Texel location, __Texel offset);
    __intrinsic_op(loadTexel) T Load(__Texel location, __Texel offset, out uint status);
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 1, sampleCount, 1, isShadow, isCombined, format>
{
    __intrinsic_op(loadTexel) T Load(__Texel location, int sampleIndex);
    __intrinsic_op(loadTexel) T Load(__Texel location, int sampleIndex, __Texel offset);
    __intrinsic_op(loadTexel) T Load(__Texel location, int sampleIndex, __Texel offset, out uint status);
}

extension<T : ITexelElement, int access, int format>
    _Texture<T, __ShapeBuffer, 0, 0, 0, access, 0, 0, format>
{
    __intrinsic_op(loadTexel) T Load(int location);
    __intrinsic_op(loadTexel) T Load(int location, out uint status);
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 1, isShadow, isCombined, format>
{
    __intrinsic_op(storeTexel) void Store(__Index location, T newValue);
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 2, isShadow, isCombined, format>
{
    __intrinsic_op(storeTexel) void Store(__Index location, T newValue);
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 3, isShadow, isCombined, format>
{
    __intrinsic_op(storeTexel) void Store(__Index location, T newValue);
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int isMS, int sampleCount,
    int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, isMS, sampleCount, 0, isShadow, isCombined, format>
{
    __subscript(__Index location) -> T { __intrinsic_op(loadTexel) get; }
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 1, sampleCount, 0, isShadow, isCombined, format>
{
    __subscript(__Index location, int sampleIndex) -> T { __intrinsic_op(loadTexel) get; }
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 1, isShadow, isCombined, format>
{
    __subscript(__Index location) -> T
    {
        __intrinsic_op(loadTexel) get;
        [nonmutating] __intrinsic_op(storeTexel) set;
        [nonmutating] __intrinsic_op(texelPointer) ref;
    }
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 3, isShadow, isCombined, format>
{
    __subscript(__Index location) -> T
    {
        __intrinsic_op(loadTexel) get;
        [nonmutating] __intrinsic_op(storeTexel) set;
        [nonmutating] __intrinsic_op(texelPointer) ref;
    }
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 1, sampleCount, 1, isShadow, isCombined, format>
{
    __subscript(__Index location, int sampleIndex) -> T
    {
        __intrinsic_op(loadTexel) get;
        [nonmutating] __intrinsic_op(storeTexel) set;
        [nonmutating] __intrinsic_op(texelPointer) ref;
    }
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, isCombined, format>
{
    /// `mips[level][location]` reads a texel of any level.
    property __Planes<T, Shape.dimensions + isArray, This> mips { get { return { this }; } }
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 1, sampleCount, 0, isShadow, isCombined, format>
{
    /// `sample[index][location]` reads any sample of a texel.
    property __Planes<T, Shape.dimensions + isArray, This> sample { get { return { this }; } }
}

/// The levels or the samples of a texture.
struct __Planes<T, int N, Texture>
{
    Texture texture;
    __subscript(int index) -> __Plane<T, N, Texture> { get { return { texture, index }; } }
}

struct __Plane<T, int N, Texture>
{
    Texture texture;
    int index;
    __subscript(vector<uint, N> location) -> T { get { return __loadFromPlane<T>(texture, location, index); } }
}

__intrinsic_op(loadTexel) T __loadFromPlane<T, Texture, int N>(Texture texture, vector<uint, N> location, int level);

extension<Shape : __ITextureShape1D2D3D, int format> _Texture<float, Shape, 0, 0, 0, 1, 0, 0, format>
{
    void InterlockedAddF32(__Index coord, float value, out float originalValue)
    {
        InterlockedAdd(this[coord], value, originalValue);
    }

    float InterlockedAddF32(__Index coord, float value)
    {
        float originalValue;
        InterlockedAddF32(coord, value, originalValue);
        return originalValue;
    }
}

extension<T> __SubpassImpl<T, 0>
{
    /// Reads the attachment at the fragment's own position.
    [require(fragment)] __intrinsic_op(loadTexel) T SubpassLoad();
}

extension<T> __SubpassImpl<T, 1>
{
    [require(fragment)] __intrinsic_op(loadTexel) T SubpassLoad(int sampleIndex);
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int isMS, int sampleCount,
    int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, isMS, sampleCount, 4, isShadow, isCombined, format>
{
    [require(hlsl)] __intrinsic_op(direct3DOnly) void WriteSamplerFeedback<each A>(expand each A arguments);
    [require(hlsl)] __intrinsic_op(direct3DOnly) void WriteSamplerFeedbackBias<each A>(expand each A arguments);
    [require(hlsl)] __intrinsic_op(direct3DOnly) void WriteSamplerFeedbackGrad<each A>(expand each A arguments);
    [require(hlsl)] __intrinsic_op(direct3DOnly) void WriteSamplerFeedbackLevel<each A>(expand each A arguments);
}

// The sizes of textures. Each may be asked for as an integer or as a float.

/// A number that GetDimensions can give.
typealias __Size = __BuiltinArithmeticType;

extension<T : ITexelElement, int sampleCount, int access, int isShadow, int isCombined, int format>
    _Texture<T, __Shape1D, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    __intrinsic_op(dimensions) void GetDimensions<W : __Size>(out W width);
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, L : __Size>(uint level, out W width, out L levels);
}

extension<T : ITexelElement, int sampleCount, int access, int isShadow, int isCombined, int format>
    _Texture<T, __Shape1D, 1, 0, sampleCount, access, isShadow, isCombined, format>
{
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, E : __Size>(out W width, out E elements);
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, E : __Size, L : __Size>(
        uint level, out W width, out E elements, out L levels);
}

extension<T : ITexelElement, int sampleCount, int access, int isShadow, int isCombined, int format>
    _Texture<T, __Shape2D, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size>(out W width, out H height);
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size, L : __Size>(
        uint level, out W width, out H height, out L levels);
}

extension<T : ITexelElement, int sampleCount, int access, int isShadow, int isCombined, int format>
    _Texture<T, __Shape2D, 1, 0, sampleCount, access, isShadow, isCombined, format>
{
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size, E : __Size>(
        out W width, out H height, out E elements);
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size, E : __Size, L : __Size>(
        uint level, out W width, out H height, out E elements, out L levels);
}

extension<T : ITexelElement, int sampleCount, int access, int isShadow, int isCombined, int format>
    _Texture<T, __Shape2D, 0, 1, sampleCount, access, isShadow, isCombined, format>
{
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size, S : __Size>(
        out W width, out H height, out S samples);
}

extension<T : ITexelElement, int sampleCount, int access, int isShadow, int isCombined, int format>
    _Texture<T, __Shape2D, 1, 1, sampleCount, access, isShadow, isCombined, format>
{
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size, E : __Size, S : __Size>(
        out W width, out H height, out E elements, out S samples);
}

extension<T : ITexelElement, int sampleCount, int access, int isShadow, int isCombined, int format>
    _Texture<T, __Shape3D, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size, D : __Size>(
        out W width, out H height, out D depth);
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size, D : __Size, L : __Size>(
        uint level, out W width, out H height, out D depth, out L levels);
}

extension<T : ITexelElement, int sampleCount, int access, int isShadow, int isCombined, int format>
    _Texture<T, __ShapeCube, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size>(out W width, out H height);
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size, L : __Size>(
        uint level, out W width, out H height, out L levels);
}

extension<T : ITexelElement, int sampleCount, int access, int isShadow, int isCombined, int format>
    _Texture<T, __ShapeCube, 1, 0, sampleCount, access, isShadow, isCombined, format>
{
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size, E : __Size>(
        out W width, out H height, out E elements);
    __intrinsic_op(dimensions) void GetDimensions<W : __Size, H : __Size, E : __Size, L : __Size>(
        uint level, out W width, out H height, out E elements, out L levels);
}

extension<T : ITexelElement, int sampleCount, int access, int isShadow, int isCombined, int format>
    _Texture<T, __ShapeBuffer, 0, 0, sampleCount, access, isShadow, isCombined, format>
{
    __intrinsic_op(dimensions) void GetDimensions<W : __Size>(out W width);
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int access,
    int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 1, sampleCount, access, isShadow, isCombined, format>
{
    /// Returns where a sample lies from the center of its pixel, in the standard pattern.
    float2 GetSamplePosition(int s)
    {
        return __standardSamplePosition(spirv_asm { OpImageQuerySamples $$int result $this }, s);
    }
}

float2 __standardSamplePosition(int count, int index)
{
    // The patterns of 1, 2, 4, 8 and 16 samples, in sixteenths of a pixel.
    static const int2 positions[31] = {
        { 0, 0 },
        { 4, 4 }, { -4, -4 },
        { -2, -6 }, { 6, -2 }, { -6, 2 }, { 2, 6 },
        { 1, -3 }, { -1, 3 }, { 5, 1 }, { -3, -5 }, { -5, 5 }, { -7, -1 }, { 3, 7 }, { 7, -7 },
        { 1, 1 }, { -1, -3 }, { -3, 2 }, { 4, -1 }, { -5, -2 }, { 2, 5 }, { 5, 3 }, { 3, -5 },
        { -2, 6 }, { 0, -7 }, { -4, -6 }, { -6, 4 }, { -8, 0 }, { 7, -4 }, { 6, 7 }, { -7, -8 },
    };
    if (count > 16 || uint(index) >= uint(count)) return 0;
    return float2(positions[count - 1 + index]) / 16;
}

[require(hlsl)] __intrinsic_op(direct3DOnly) uint GetRenderTargetSampleCount();
[require(hlsl)] __intrinsic_op(direct3DOnly) float2 GetRenderTargetSamplePosition(int Index);

/// Whether the read that gave `status` touched only memory that is mapped.
bool CheckAccessFullyMapped(uint status) { return spirv_asm { OpImageSparseTexelsResident $$bool result $status }; }

// Gathers: one channel of the four texels that a bilinear sample would blend. The ten methods have the
// same overloads, so each is a property whose value is called.

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, isCombined, format>
{
    property __Gather<T, Shape, isArray, isCombined, This, 0> Gather { get { return { this }; } }
    property __Gather<T, Shape, isArray, isCombined, This, 0> GatherRed { get { return { this }; } }
    property __Gather<T, Shape, isArray, isCombined, This, 1> GatherGreen { get { return { this }; } }
    property __Gather<T, Shape, isArray, isCombined, This, 2> GatherBlue { get { return { this }; } }
    property __Gather<T, Shape, isArray, isCombined, This, 3> GatherAlpha { get { return { this }; } }
}

extension<
    T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int isCombined, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, isCombined, format>
{
    property __GatherCmp<T, Shape, isArray, isCombined, This, 0> GatherCmp { get { return { this }; } }
    property __GatherCmp<T, Shape, isArray, isCombined, This, 0> GatherCmpRed { get { return { this }; } }
    property __GatherCmp<T, Shape, isArray, isCombined, This, 1> GatherCmpGreen { get { return { this }; } }
    property __GatherCmp<T, Shape, isArray, isCombined, This, 2> GatherCmpBlue { get { return { this }; } }
    property __GatherCmp<T, Shape, isArray, isCombined, This, 3> GatherCmpAlpha { get { return { this }; } }
}

struct __Gather<T : ITexelElement, Shape : __ITextureShape, int isArray, int isCombined, Texture, int channel>
{
    typealias __Texels = vector<T.Element, 4>;
    typealias __Location = vector<float, Shape.dimensions + isArray>;
    typealias __Offset = vector<int, Shape.planeDimensions>;
    Texture texture;
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, Texture, int channel>
    __Gather<T, Shape, isArray, 0, Texture, channel>
{
    __intrinsic_op(gather) __Texels operator()(SamplerState s, __Location location);
    __intrinsic_op(gather) __Texels operator()(SamplerState s, __Location location, out uint status);
    __intrinsic_op(gather) __Texels operator()(SamplerState s, __Location location, __Offset offset);
    __intrinsic_op(gather) __Texels operator()(SamplerState s, __Location location, __Offset offset, out uint status);
    __intrinsic_op(gather) __Texels operator()(
        SamplerState s, __Location location, constexpr __Offset offset1, constexpr __Offset offset2,
        constexpr __Offset offset3, constexpr __Offset offset4);
    __intrinsic_op(gather) __Texels operator()(
        SamplerState s, __Location location, constexpr __Offset offset1, constexpr __Offset offset2,
        constexpr __Offset offset3, constexpr __Offset offset4, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, Texture, int channel>
    __Gather<T, Shape, isArray, 1, Texture, channel>
{
    __intrinsic_op(gather) __Texels operator()(__Location location);
    __intrinsic_op(gather) __Texels operator()(__Location location, out uint status);
    __intrinsic_op(gather) __Texels operator()(__Location location, __Offset offset);
    __intrinsic_op(gather) __Texels operator()(__Location location, __Offset offset, out uint status);
    __intrinsic_op(gather) __Texels operator()(
        __Location location, constexpr __Offset offset1, constexpr __Offset offset2, constexpr __Offset offset3,
        constexpr __Offset offset4);
    __intrinsic_op(gather) __Texels operator()(
        __Location location, constexpr __Offset offset1, constexpr __Offset offset2, constexpr __Offset offset3,
        constexpr __Offset offset4, out uint status);
}

struct __GatherCmp<T : ITexelElement, Shape : __ITextureShape, int isArray, int isCombined, Texture, int channel>
{
    typealias __Texels = vector<T.Element, 4>;
    typealias __Location = vector<float, Shape.dimensions + isArray>;
    typealias __Offset = vector<int, Shape.planeDimensions>;
    Texture texture;
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, Texture, int channel>
    __GatherCmp<T, Shape, isArray, 0, Texture, channel>
{
    __intrinsic_op(gather) __Texels operator()(SamplerComparisonState s, __Location location, T.Element compareValue);
    __intrinsic_op(gather) __Texels operator()(
        SamplerComparisonState s, __Location location, T.Element compareValue, out uint status);
    __intrinsic_op(gather) __Texels operator()(
        SamplerComparisonState s, __Location location, T.Element compareValue, __Offset offset);
    __intrinsic_op(gather) __Texels operator()(
        SamplerComparisonState s, __Location location, T.Element compareValue, __Offset offset, out uint status);
    __intrinsic_op(gather) __Texels operator()(
        SamplerComparisonState s, __Location location, T.Element compareValue, constexpr __Offset offset1,
        constexpr __Offset offset2, constexpr __Offset offset3, constexpr __Offset offset4);
    __intrinsic_op(gather) __Texels operator()(
        SamplerComparisonState s, __Location location, T.Element compareValue, constexpr __Offset offset1,
        constexpr __Offset offset2, constexpr __Offset offset3, constexpr __Offset offset4, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, Texture, int channel>
    __GatherCmp<T, Shape, isArray, 1, Texture, channel>
{
    __intrinsic_op(gather) __Texels operator()(__Location location, T.Element compareValue);
    __intrinsic_op(gather) __Texels operator()(__Location location, T.Element compareValue, out uint status);
    __intrinsic_op(gather) __Texels operator()(__Location location, T.Element compareValue, __Offset offset);
    __intrinsic_op(gather) __Texels operator()(
        __Location location, T.Element compareValue, __Offset offset, out uint status);
    __intrinsic_op(gather) __Texels operator()(
        __Location location, T.Element compareValue, constexpr __Offset offset1, constexpr __Offset offset2,
        constexpr __Offset offset3, constexpr __Offset offset4);
    __intrinsic_op(gather) __Texels operator()(
        __Location location, T.Element compareValue, constexpr __Offset offset1, constexpr __Offset offset2,
        constexpr __Offset offset3, constexpr __Offset offset4, out uint status);
}

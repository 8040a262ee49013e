// Filtered reads of textures, with a sampler `s` or with their own. Lowering builds each instruction
// from the names of the parameters: see internal/lower/image.go.

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(sample) T Sample(SamplerState s, __Location location);
    __intrinsic_op(sample) T Sample(SamplerState s, __Location location, constexpr __Offset offset);
    __intrinsic_op(sample) T Sample(SamplerState s, __Location location, constexpr __Offset offset, float clamp);
    __intrinsic_op(sample) T Sample(
        SamplerState s, __Location location, constexpr __Offset offset, float clamp, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(sample) T Sample(__Location location);
    __intrinsic_op(sample) T Sample(__Location location, constexpr __Offset offset);
    __intrinsic_op(sample) T Sample(__Location location, constexpr __Offset offset, float clamp);
    __intrinsic_op(sample) T Sample(__Location location, constexpr __Offset offset, float clamp, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(sample) T SampleBias(SamplerState s, __Location location, float bias);
    __intrinsic_op(sample) T SampleBias(SamplerState s, __Location location, float bias, constexpr __Offset offset);
    __intrinsic_op(sample) T SampleBias(
        SamplerState s, __Location location, float bias, constexpr __Offset offset, float clamp);
    __intrinsic_op(sample) T SampleBias(
        SamplerState s, __Location location, float bias, constexpr __Offset offset, float clamp, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(sample) T SampleBias(__Location location, float bias);
    __intrinsic_op(sample) T SampleBias(__Location location, float bias, constexpr __Offset offset);
    __intrinsic_op(sample) T SampleBias(__Location location, float bias, constexpr __Offset offset, float clamp);
    __intrinsic_op(sample) T SampleBias(
        __Location location, float bias, constexpr __Offset offset, float clamp, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(sample) T SampleLevel(SamplerState s, __Location location, float level);
    __intrinsic_op(sample) T SampleLevel(SamplerState s, __Location location, float level, constexpr __Offset offset);
    __intrinsic_op(sample) T SampleLevel(
        SamplerState s, __Location location, float level, constexpr __Offset offset, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(sample) T SampleLevel(__Location location, float level);
    __intrinsic_op(sample) T SampleLevel(__Location location, float level, constexpr __Offset offset);
    __intrinsic_op(sample) T SampleLevel(__Location location, float level, constexpr __Offset offset, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(sampleLevelZero) T SampleLevelZero(SamplerState s, __Location location);
    __intrinsic_op(sampleLevelZero) T SampleLevelZero(SamplerState s, __Location location, constexpr __Offset offset);
    __intrinsic_op(sampleLevelZero) T SampleLevelZero(
        SamplerState s, __Location location, constexpr __Offset offset, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(sampleLevelZero) T SampleLevelZero(__Location location);
    __intrinsic_op(sampleLevelZero) T SampleLevelZero(__Location location, constexpr __Offset offset);
    __intrinsic_op(sampleLevelZero) T SampleLevelZero(__Location location, constexpr __Offset offset, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(sample) T SampleGrad(SamplerState s, __Location location, __Direction gradX, __Direction gradY);
    __intrinsic_op(sample) T SampleGrad(
        SamplerState s, __Location location, __Direction gradX, __Direction gradY, constexpr __Step offset);
    __intrinsic_op(sample) T SampleGrad(
        SamplerState s, __Location location, __Direction gradX, __Direction gradY, constexpr __Step offset,
        float clamp);
    __intrinsic_op(sample) T SampleGrad(
        SamplerState s, __Location location, __Direction gradX, __Direction gradY, constexpr __Step offset,
        float clamp, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(sample) T SampleGrad(__Location location, __Direction gradX, __Direction gradY);
    __intrinsic_op(sample) T SampleGrad(
        __Location location, __Direction gradX, __Direction gradY, constexpr __Step offset);
    __intrinsic_op(sample) T SampleGrad(
        __Location location, __Direction gradX, __Direction gradY, constexpr __Step offset, float clamp);
    __intrinsic_op(sample) T SampleGrad(
        __Location location, __Direction gradX, __Direction gradY, constexpr __Step offset, float clamp,
        out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(sample) float SampleCmp(SamplerComparisonState s, __Location location, float compareValue);
    __intrinsic_op(sample) float SampleCmp(
        SamplerComparisonState s, __Location location, float compareValue, constexpr __Offset offset);
    __intrinsic_op(sample) float SampleCmp(
        SamplerComparisonState s, __Location location, float compareValue, constexpr __Offset offset, float clamp);
    __intrinsic_op(sample) float SampleCmp(
        SamplerComparisonState s, __Location location, float compareValue, constexpr __Offset offset, float clamp,
        out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(sample) float SampleCmp(__Location location, float compareValue);
    __intrinsic_op(sample) float SampleCmp(__Location location, float compareValue, constexpr __Offset offset);
    __intrinsic_op(sample) float SampleCmp(
        __Location location, float compareValue, constexpr __Offset offset, float clamp);
    __intrinsic_op(sample) float SampleCmp(
        __Location location, float compareValue, constexpr __Offset offset, float clamp, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(sample) float SampleCmpBias(
        SamplerComparisonState s, __Location location, float compareValue, float bias);
    __intrinsic_op(sample) float SampleCmpBias(
        SamplerComparisonState s, __Location location, float compareValue, float bias, constexpr __Offset offset);
    __intrinsic_op(sample) float SampleCmpBias(
        SamplerComparisonState s, __Location location, float compareValue, float bias, constexpr __Offset offset,
        out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(sample) float SampleCmpBias(__Location location, float compareValue, float bias);
    __intrinsic_op(sample) float SampleCmpBias(
        __Location location, float compareValue, float bias, constexpr __Offset offset);
    __intrinsic_op(sample) float SampleCmpBias(
        __Location location, float compareValue, float bias, constexpr __Offset offset, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(sample) float SampleCmpLevel(
        SamplerComparisonState s, __Location location, float compareValue, float level);
    __intrinsic_op(sample) float SampleCmpLevel(
        SamplerComparisonState s, __Location location, float compareValue, float level, constexpr __Offset offset);
    __intrinsic_op(sample) float SampleCmpLevel(
        SamplerComparisonState s, __Location location, float compareValue, float level, constexpr __Offset offset,
        out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(sample) float SampleCmpLevel(__Location location, float compareValue, float level);
    __intrinsic_op(sample) float SampleCmpLevel(
        __Location location, float compareValue, float level, constexpr __Offset offset);
    __intrinsic_op(sample) float SampleCmpLevel(
        __Location location, float compareValue, float level, constexpr __Offset offset, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(sampleLevelZero) float SampleCmpLevelZero(
        SamplerComparisonState s, __Location location, float compareValue);
    __intrinsic_op(sampleLevelZero) float SampleCmpLevelZero(
        SamplerComparisonState s, __Location location, float compareValue, constexpr __Offset offset);
    __intrinsic_op(sampleLevelZero) float SampleCmpLevelZero(
        SamplerComparisonState s, __Location location, float compareValue, constexpr __Offset offset, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(sampleLevelZero) float SampleCmpLevelZero(__Location location, float compareValue);
    __intrinsic_op(sampleLevelZero) float SampleCmpLevelZero(
        __Location location, float compareValue, constexpr __Offset offset);
    __intrinsic_op(sampleLevelZero) float SampleCmpLevelZero(
        __Location location, float compareValue, constexpr __Offset offset, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(sample) float SampleCmpGrad(
        SamplerComparisonState s, __Location location, float compareValue, __Direction gradX, __Direction gradY);
    __intrinsic_op(sample) float SampleCmpGrad(
        SamplerComparisonState s, __Location location, float compareValue, __Direction gradX, __Direction gradY,
        constexpr __Offset offset);
    __intrinsic_op(sample) float SampleCmpGrad(
        SamplerComparisonState s, __Location location, float compareValue, __Direction gradX, __Direction gradY,
        constexpr __Offset offset, out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(sample) float SampleCmpGrad(
        __Location location, float compareValue, __Direction gradX, __Direction gradY);
    __intrinsic_op(sample) float SampleCmpGrad(
        __Location location, float compareValue, __Direction gradX, __Direction gradY, constexpr __Offset offset);
    __intrinsic_op(sample) float SampleCmpGrad(
        __Location location, float compareValue, __Direction gradX, __Direction gradY, constexpr __Offset offset,
        out uint status);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 0, format>
{
    __intrinsic_op(levelOfDetail) float CalculateLevelOfDetail(SamplerState s, __Direction location);
    __intrinsic_op(levelOfDetail) float CalculateLevelOfDetail(SamplerComparisonState s, __Direction location);
    __intrinsic_op(unclampedLevelOfDetail) float CalculateLevelOfDetailUnclamped(SamplerState s, __Direction location);
    __intrinsic_op(unclampedLevelOfDetail) float CalculateLevelOfDetailUnclamped(
        SamplerComparisonState s, __Direction location);
}

extension<T : ITexelElement, Shape : __ITextureShape, int isArray, int sampleCount, int isShadow, int format>
    _Texture<T, Shape, isArray, 0, sampleCount, 0, isShadow, 1, format>
{
    __intrinsic_op(levelOfDetail) float CalculateLevelOfDetail(__Direction location);
    __intrinsic_op(unclampedLevelOfDetail) float CalculateLevelOfDetailUnclamped(__Direction location);
}

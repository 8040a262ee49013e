// The names of texture types. `Sampler...` is a texture combined with its sampler.

typealias Texture1D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 0, 0, 0, format>;
typealias Texture1DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 0, 0, 0, format>;
typealias Texture2D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 0, 0, 0, format>;
typealias texture2D = Texture2D<float4>;
typealias Texture2DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 0, 0, 0, format>;
typealias Texture2DMS<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 1, sampleCount, 0, 0, 0, format>;
typealias Texture2DMSArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 1, sampleCount, 0, 0, 0, format>;
typealias Texture3D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 0, 0, 0, format>;
typealias TextureCube<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __ShapeCube, 0, 0, sampleCount, 0, 0, 0, format>;
typealias TextureCubeArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __ShapeCube, 1, 0, sampleCount, 0, 0, 0, format>;

typealias RWTexture1D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 1, 0, 0, format>;
typealias RWTexture1DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 1, 0, 0, format>;
typealias RWTexture2D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 1, 0, 0, format>;
typealias RWTexture2DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 1, 0, 0, format>;
typealias RWTexture2DMS<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 1, sampleCount, 1, 0, 0, format>;
typealias RWTexture2DMSArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 1, sampleCount, 1, 0, 0, format>;
typealias RWTexture3D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 1, 0, 0, format>;

typealias WTexture1D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 2, 0, 0, format>;
typealias WTexture1DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 2, 0, 0, format>;
typealias WTexture2D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 2, 0, 0, format>;
typealias WTexture2DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 2, 0, 0, format>;
typealias WTexture3D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 2, 0, 0, format>;

typealias RasterizerOrderedTexture1D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 3, 0, 0, format>;
typealias RasterizerOrderedTexture1DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 3, 0, 0, format>;
typealias RasterizerOrderedTexture2D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 3, 0, 0, format>;
typealias RasterizerOrderedTexture2DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 3, 0, 0, format>;
typealias RasterizerOrderedTexture3D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 3, 0, 0, format>;

typealias Sampler1D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 0, 0, 1, format>;
typealias Sampler1DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 0, 0, 1, format>;
typealias Sampler2D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 0, 0, 1, format>;
typealias Sampler2DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 0, 0, 1, format>;
typealias Sampler2DMS<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 1, sampleCount, 0, 0, 1, format>;
typealias Sampler2DMSArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 1, sampleCount, 0, 0, 1, format>;
typealias Sampler3D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 0, 0, 1, format>;
typealias SamplerCube<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __ShapeCube, 0, 0, sampleCount, 0, 0, 1, format>;
typealias SamplerCubeArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __ShapeCube, 1, 0, sampleCount, 0, 0, 1, format>;

typealias RWSampler1D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 1, 0, 1, format>;
typealias RWSampler1DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 1, 0, 1, format>;
typealias RWSampler2D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 1, 0, 1, format>;
typealias RWSampler2DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 1, 0, 1, format>;
typealias RWSampler2DMS<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 1, sampleCount, 1, 0, 1, format>;
typealias RWSampler2DMSArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 1, sampleCount, 1, 0, 1, format>;
typealias RWSampler3D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 1, 0, 1, format>;

typealias WSampler1D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 2, 0, 1, format>;
typealias WSampler1DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 2, 0, 1, format>;
typealias WSampler2D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 2, 0, 1, format>;
typealias WSampler2DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 2, 0, 1, format>;
typealias WSampler3D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 2, 0, 1, format>;

typealias RasterizerOrderedSampler1D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 0, 0, sampleCount, 3, 0, 1, format>;
typealias RasterizerOrderedSampler1DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape1D, 1, 0, sampleCount, 3, 0, 1, format>;
typealias RasterizerOrderedSampler2D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 3, 0, 1, format>;
typealias RasterizerOrderedSampler2DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 3, 0, 1, format>;
typealias RasterizerOrderedSampler3D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape3D, 0, 0, sampleCount, 3, 0, 1, format>;

typealias FeedbackTexture2D<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 0, 0, sampleCount, 4, 0, 0, format>;
typealias FeedbackTexture2DArray<T : ITexelElement = float4, int sampleCount = 0, int format = 0> =
    _Texture<T, __Shape2D, 1, 0, sampleCount, 4, 0, 0, format>;

typealias DepthTexture1D<int format = 0> = _Texture<float, __Shape1D, 0, 0, 0, 0, 1, 0, format>;
typealias DepthTexture1DArray<int format = 0> = _Texture<float, __Shape1D, 1, 0, 0, 0, 1, 0, format>;
typealias DepthTexture2D<int format = 0> = _Texture<float, __Shape2D, 0, 0, 0, 0, 1, 0, format>;
typealias DepthTexture2DArray<int format = 0> = _Texture<float, __Shape2D, 1, 0, 0, 0, 1, 0, format>;
typealias DepthTexture2DMS<int format = 0> = _Texture<float, __Shape2D, 0, 1, 0, 0, 1, 0, format>;
typealias DepthTexture2DMSArray<int format = 0> = _Texture<float, __Shape2D, 1, 1, 0, 0, 1, 0, format>;
typealias DepthTexture3D<int format = 0> = _Texture<float, __Shape3D, 0, 0, 0, 0, 1, 0, format>;
typealias DepthTextureCube<int format = 0> = _Texture<float, __ShapeCube, 0, 0, 0, 0, 1, 0, format>;
typealias DepthTextureCubeArray<int format = 0> = _Texture<float, __ShapeCube, 1, 0, 0, 0, 1, 0, format>;

typealias Sampler1DShadow<int format = 0> = _Texture<float, __Shape1D, 0, 0, 0, 0, 1, 1, format>;
typealias Sampler1DArrayShadow<int format = 0> = _Texture<float, __Shape1D, 1, 0, 0, 0, 1, 1, format>;
typealias Sampler2DShadow<int format = 0> = _Texture<float, __Shape2D, 0, 0, 0, 0, 1, 1, format>;
typealias Sampler2DArrayShadow<int format = 0> = _Texture<float, __Shape2D, 1, 0, 0, 0, 1, 1, format>;
typealias Sampler2DMSShadow<int format = 0> = _Texture<float, __Shape2D, 0, 1, 0, 0, 1, 1, format>;
typealias Sampler2DMSArrayShadow<int format = 0> = _Texture<float, __Shape2D, 1, 1, 0, 0, 1, 1, format>;
typealias Sampler3DShadow<int format = 0> = _Texture<float, __Shape3D, 0, 0, 0, 0, 1, 1, format>;
typealias SamplerCubeShadow<int format = 0> = _Texture<float, __ShapeCube, 0, 0, 0, 0, 1, 1, format>;
typealias SamplerCubeArrayShadow<int format = 0> = _Texture<float, __ShapeCube, 1, 0, 0, 0, 1, 1, format>;

typealias Buffer<T : ITexelElement, int format = 0> =
    _Texture<T, __ShapeBuffer, 0, 0, 0, 0, 0, 0, format>;
typealias RWBuffer<T : ITexelElement, int format = 0> =
    _Texture<T, __ShapeBuffer, 0, 0, 0, 1, 0, 0, format>;
typealias RasterizerOrderedBuffer<T : ITexelElement, int format = 0> =
    _Texture<T, __ShapeBuffer, 0, 0, 0, 3, 0, 0, format>;

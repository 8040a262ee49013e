// Textures and samplers. One struct stands for every kind of texture, and each method is an
// extension of the kinds that have it, so that a shader loads only the methods that it names.

/// A scalar or vector that a texture may hold.
interface ITexelElement
{
    associatedtype Element : __BuiltinArithmeticType;
    static const int elementCount;
    __init(Element x);
}

[__LoadedWith(ITexelElement)]
extension<T : __BuiltinArithmeticType> T : ITexelElement
{
    typealias Element = T;
    static const int elementCount = 1;
}

[__LoadedWith(ITexelElement)]
extension<T : __BuiltinArithmeticType, let N : int> vector<T, N> : ITexelElement {}

interface __ITextureShape
{
    static const int flavor;

    /// How many coordinates choose a texel, and how many of those lie in the plane of an image.
    static const int dimensions;
    static const int planeDimensions;
}

interface __ITextureShape1D2D3D : __ITextureShape {}

struct __Shape1D : __ITextureShape1D2D3D { static const int flavor = 1, dimensions = 1, planeDimensions = 1; }
struct __Shape2D : __ITextureShape1D2D3D { static const int flavor = 2, dimensions = 2, planeDimensions = 2; }
struct __Shape3D : __ITextureShape1D2D3D { static const int flavor = 3, dimensions = 3, planeDimensions = 3; }
struct __ShapeCube : __ITextureShape { static const int flavor = 4, dimensions = 3, planeDimensions = 2; }
struct __ShapeBuffer : __ITextureShape { static const int flavor = 5, dimensions = 1, planeDimensions = 1; }

/// `access` is a DescriptorAccess, and `format` an index into the table of image formats.
struct _Texture<
    T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int, let sampleCount : int,
    let access : int, let isShadow : int, let isCombined : int, let format : int> : __IHeapResource
{
    static const DescriptorKind kind =
        isCombined != 0 ? DescriptorKind.CombinedTextureSampler
        : Shape.flavor != __ShapeBuffer.flavor ? DescriptorKind.Texture
        : access == 0 ? DescriptorKind.UniformTexelBuffer
        : DescriptorKind.StorageTexelBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess(access);

    // The types of coordinates. The first three end with the layer of an array.
    typealias __Location = vector<float, Shape.dimensions + isArray>;
    typealias __Texel = vector<int, Shape.dimensions + isArray>;
    typealias __Index = vector<uint, Shape.dimensions + isArray>;
    typealias __Direction = vector<float, Shape.dimensions>;
    typealias __Offset = vector<int, Shape.planeDimensions>;
    typealias __Step = vector<int, Shape.dimensions>;
}

/// How a texture is filtered.
struct SamplerState : __IHeapSampler
{
    static const DescriptorKind kind = DescriptorKind.Sampler;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Unknown;
}

/// How a depth texture is compared with a value, and the results filtered.
struct SamplerComparisonState : __IHeapSampler
{
    static const DescriptorKind kind = DescriptorKind.Sampler;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Unknown;
}

/// An attachment that an earlier subpass wrote.
struct __SubpassImpl<T, let isMS : int> {}

typealias SubpassInput<T = float4, let isMS : int = 0> = __SubpassImpl<T, isMS>;
typealias SubpassInputMS<T = float4, let isMS : int = 1> = __SubpassImpl<T, isMS>;

/// What a feedback texture records.
interface __BuiltinSamplerFeedbackType {}

struct SAMPLER_FEEDBACK_MIN_MIP : __BuiltinSamplerFeedbackType, ITexelElement
{
    typealias Element = uint;
    static const int elementCount = 1;
    __init(uint x) {}
}

struct SAMPLER_FEEDBACK_MIP_REGION_USED : __BuiltinSamplerFeedbackType, ITexelElement
{
    typealias Element = uint;
    static const int elementCount = 1;
    __init(uint x) {}
}

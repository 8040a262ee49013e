// Filtering on the CPU, by the formulas of the Vulkan specification's chapter "Image Operations".
// A `shape` is the flavor of an __ITextureShape, and coordinates that it lacks are zero.

/// The SlangoSampler of include/slango_texture.h.
struct __SamplerData
{
    __Filter magFilter, minFilter, mipFilter;
    __AddressMode address[3];
    /// A bit each for less, equal and greater.
    uint compare;
    float lodBias, minLod, maxLod;
    float4 border;
}

enum __Filter { Nearest, Linear }

enum __AddressMode { Repeat, MirroredRepeat, ClampToEdge, ClampToBorder, MirrorClampToEdge }

/// Returns the texel that the whole number `i` stands for, or -1 for the border. Floats divide faster than integers.
[ForceInline]
int __wrapTexel(float i, float size, __AddressMode mode)
{
    var wrapped = i;
    if (mode <= __AddressMode.MirroredRepeat)
    {
        let period = mode == __AddressMode.Repeat ? size : 2 * size;
        wrapped = i - period * floor((i + 0.5) / period);
        if (mode == __AddressMode.MirroredRepeat) wrapped = min(wrapped, period - 1 - wrapped);
    }
    else if (mode == __AddressMode.MirrorClampToEdge)
        wrapped = max(i, -1 - i);
    let inside = min(max(wrapped, 0), size - 1); // also of an infinity or a NaN
    return mode == __AddressMode.ClampToBorder & inside != i ? -1 : int(inside);
}

/// The face of a cube that a direction points to.
struct __CubeFace
{
    int index;

    __init(float3 direction)
    {
        let size = abs(direction);
        let axis = size.z >= max(size.x, size.y) ? 2 : size.y >= size.x ? 1 : 0;
        index = 2 * axis + int((axis == 2 ? direction.z : axis == 1 ? direction.y : direction.x) < 0);
    }

    float sign() { return (index & 1) == 0 ? 1 : -1; }

    /// Returns how far a vector goes to the right on the face, down it, and out through it.
    float3 turn(float3 v)
    {
        return index < 2 ? float3(-sign() * v.z, -v.y, sign() * v.x)
            : index < 4 ? float3(v.x, sign() * v.z, sign() * v.y) : float3(sign() * v.x, -v.y, sign() * v.z);
    }

    float3 turnBack(float3 v)
    {
        return index < 2 ? float3(sign() * v.z, -v.y, -sign() * v.x) : index < 4 ? float3(v.x, sign() * v.z, sign() * v.y) : turn(v);
    }

    /// Returns where a direction meets the face, from 0 to 1.
    float2 meet(float3 direction)
    {
        let v = turn(direction);
        return 0.5 * v.xy / v.z + 0.5;
    }

    /// Returns how that point moves as the direction does.
    float2 slope(float3 direction, float3 change)
    {
        let v = turn(direction);
        let d = turn(change);
        return 0.5 * (v.z * d.xy - v.xy * d.z) / (v.z * v.z);
    }
}

/// Returns the level of detail, before any bias, at which a step of one thread covers one texel.
float __lodOfGradients<int shape>(Ptr<__TextureData> t, float3 location, float3 dx, float3 dy)
{
    if (shape == __ShapeCube.flavor)
    {
        let face = __CubeFace(location);
        dx = float3(face.slope(location, dx), 0);
        dy = float3(face.slope(location, dy), 0);
    }
    dx *= float3(t.size);
    dy *= float3(t.size);
    return 0.5 * log2(max(dot(dx, dx), dot(dy, dy)));
}

/// Returns the level of detail that the sampler allows, and the one that it was asked for.
float2 __limitLod(Ptr<__SamplerData> s, float lod, float leastLod)
{
    lod += s.lodBias;
    return float2(min(max(lod, max(s.minLod, leastLod)), s.maxLod), lod);
}

/// Returns the level that is read. A fraction is the weight of the next.
float __levelOfLod(Ptr<__TextureData> t, Ptr<__SamplerData> s, float lod)
{
    let level = min(max(lod, 0), float(t.levels - 1));
    return s.mipFilter == __Filter.Linear ? level : ceil(level + 0.5) - 1;
}

float2 __queryLod(Ptr<__TextureData> t, Ptr<__SamplerData> s, float lod)
{
    let lods = __limitLod(s, lod, s.minLod);
    return float2(__levelOfLod(t, s, lods.x), lods.y);
}

/// What every filtered read is given.
struct __Lookup
{
    Ptr<__TextureData> texture;
    Ptr<__SamplerData> sampler;
    float3 location;
    float layer;
    /// What the first channel is compared with, if it is.
    float reference;
}

/// The 2, 4 or 8 texels of a level around a location. Bit i of a corner's number says that it is the far one along axis i.
struct __Footprint<int shape>
{
    static const bool isCube = shape == __ShapeCube.flavor;
    static const int axes = isCube ? 2 : shape;

    __Lookup lookup;
    __TextureLevel level;
    int plane;
    __CubeFace face;
    /// A cube's are not wrapped, and may be just off the face.
    int3 near, far;
    float3 farWeight;

    [ForceInline]
    __init(__Lookup lookup, int levelIndex, bool isLinear, int3 offset)
    {
        let planes = isCube ? 6 : 1;
        this.lookup = lookup;
        level = __TextureLevel(lookup.texture, levelIndex);
        plane = planes * int(min(max(rint(lookup.layer), 0), float(lookup.texture.layers / planes - 1)));
        face = __CubeFace(lookup.location);

        let size = float3(level.size);
        let at = (isCube ? float3(face.meet(lookup.location), 0) : lookup.location) * size - (isLinear ? 0.5 : 0);
        let first = floor(at) + float3(offset);
        farWeight = isLinear ? at - floor(at) : 0;
        near = int3(wrap<0>(first.x, isLinear), wrap<1>(first.y, isLinear), wrap<2>(first.z, isLinear));
        far = int3(wrap<0>(first.x + 1, isLinear), wrap<1>(first.y + 1, isLinear), wrap<2>(first.z + 1, isLinear));
    }

    [ForceInline]
    int wrap<int axis>(float i, bool isLinear)
    {
        let size = float(level.size[axis]);
        if (axis >= axes) return 0;
        if (isCube) return int(min(max(i, -1), isLinear ? size : size - 1));
        return __wrapTexel(i, size, lookup.sampler.address[axis]);
    }

    static bool3 isFar(int corner) { return (int3(corner) & int3(1, 2, 4)) != 0; }

    [ForceInline]
    float weight(int corner)
    {
        let w = select(isFar(corner), farWeight, 1 - farWeight);
        return w.x * (axes > 1 ? w.y : 1) * (axes > 2 ? w.z : 1);
    }

    [ForceInline]
    vector<S, 4> texel<S : __BuiltinArithmeticType, int N, bool compares>(int corner)
    {
        var at = select(isFar(corner), far, near);
        var onFace = isCube ? face.index : 0;
        if (isCube && any(uint2(at.xy) >= uint(level.size.x)))
        {
            // The direction to the middle of a texel that is just off the face meets the nearest one on the next face.
            let size = float(level.size.x);
            let direction = face.turnBack(float3((2 * float2(at.xy) + 1) / size - 1, 1));
            let next = __CubeFace(direction);
            at.xy = int2(min(max(next.meet(direction) * size, 0), size - 1));
            onFace = next.index;
        }
        let format = __Format(lookup.texture.format);
        vector<S, 4> x;
        if (!isCube && (at.x | at.y | at.z) < 0)
            x = format.completed(__convert<vector<S, 4>>(lookup.sampler.border));
        else
            x = __readTexel<S, N>(lookup.texture.texels, format.code, level.indexOf(at, plane + onFace));
        if (!compares) return x;

        let depth = __convert<float>(x.x);
        let reference = format.encoding() == __Encoding.Unorm ? saturate(lookup.reference) : lookup.reference;
        let outcome = reference < depth ? 1 : reference == depth ? 2 : 4;
        return __convert<vector<S, 4>>(int4((lookup.sampler.compare & outcome) != 0));
    }
}

/// Filters a texture at a level of detail. Integers are never blended.
/// The parts of the lookup come one by one, so that a gang knows which of them its lanes share.
vector<S, 4> __sampleTexture<S : __BuiltinArithmeticType, int N, int shape, bool compares>(
    Ptr<__TextureData> t, Ptr<__SamplerData> s, float3 location, float layer, float reference, int3 offset, float lod, float leastLod)
{
    let lookup = __Lookup(t, s, location, layer, reference);
    lod = __limitLod(s, lod, leastLod).x;
    let isLinear = __isFloat<S>() & (lod <= 0 ? s.magFilter : s.minFilter) == __Filter.Linear;
    let level = __levelOfLod(t, s, lod);
    if (!__isFloat<S>()) return __Footprint<shape>(lookup, int(level), false, offset).texel<S, N, compares>(0);

    float4 sum = 0;
    for (int next = 0; next < 2; next++)
    {
        let share = next == 0 ? 1 - frac(level) : frac(level);
        if (share == 0) continue;
        let footprint = __Footprint<shape>(lookup, int(level) + next, isLinear, offset);
        for (int corner = 0; corner < 1 << footprint.axes; corner++)
        {
            // A texel of no weight is not read: that is all that nearest filtering takes, and an infinity there spoils nothing.
            let weight = share * footprint.weight(corner);
            if (weight != 0) sum += weight * footprint.texel<float, N, compares>(corner);
        }
    }
    return __convert<vector<S, 4>>(sum);
}

/// Gives one channel of the four texels that a linear filter would blend. With `isScattered`, each is instead the
/// first of the four around its own offset.
vector<S, 4> __gatherTexture<S : __BuiltinArithmeticType, int N, int shape, bool compares, bool isScattered>(
    Ptr<__TextureData> t, Ptr<__SamplerData> s, float3 location, float layer, float reference, int channel, int2 offsets[4])
{
    let lookup = __Lookup(t, s, location, layer, reference);
    var texels = vector<S, 4>(S(0));
    var footprint = __Footprint<shape>(lookup, 0, true, int3(offsets[0], 0));
    for (int i = 0; i < 4; i++)
    {
        if (isScattered) footprint = __Footprint<shape>(lookup, 0, true, int3(offsets[i], 0));
        let corner = isScattered ? 0 : 0x0132 >> 4 * i & 3; // counterclockwise from the lower left
        texels[i] = footprint.texel<S, N, compares>(corner)[channel];
    }
    return texels;
}

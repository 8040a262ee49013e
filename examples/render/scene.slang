// A kernel that ray-marches a ring and a ball over a chequered floor. It knows nothing of where it runs.
module scene;

/// The CPU fills this in, and a GPU reads the same bytes as push constants.
public struct View
{
    /// From the camera's axes to the world's, with the camera's position in the last column.
    public float3x4 camera;
    public float3 sun;
    public float zoom;
    public uint2 size;
}

[vk::push_constant] ConstantBuffer<View> view;

/// Red, green, blue and alpha, from the lowest byte up.
RWStructuredBuffer<uint> pixels;

static const float3 ballCentre = float3(0, 1, 0);

float toBall(float3 p) { return length(p - ballCentre) - 0.62; }

float toRing(float3 p)
{
    let q = p - ballCentre;
    let tilted = float3(0.88 * q.x + 0.475 * q.y, 0.88 * q.y - 0.475 * q.x, q.z);
    return length(float2(length(tilted.xz) - 1.15, tilted.y)) - 0.17;
}

float toShapes(float3 p) { return min(toBall(p), toRing(p)); }

float3 normalAt(float3 p)
{
    let e = float2(0.001, -0.001);
    return normalize(e.xyy * toShapes(p + e.xyy) + e.yyx * toShapes(p + e.yyx) + e.yxy * toShapes(p + e.yxy) + e.xxx * toShapes(p + e.xxx));
}

/// How far a ray goes before it meets a shape, or `limit`.
float march(float3 origin, float3 direction, float limit)
{
    var t = 0.0;
    for (int step = 0; step < 96 && t < limit; step++)
    {
        let gap = toShapes(origin + t * direction);
        if (gap < 0.0005) return t;
        t += gap;
    }
    return limit;
}

/// The part of the sun that a point sees.
float sunlight(float3 p)
{
    var light = 1.0;
    for (var t = 0.02; t < 6 && light > 0.001;)
    {
        let gap = toShapes(p + t * view.sun);
        light = min(light, 12 * gap / t);
        t += clamp(gap, 0.02, 0.3);
    }
    return smoothstep(0, 1, light);
}

float3 sky(float3 direction) { return lerp(float3(0.75, 0.82, 0.92), float3(0.2, 0.4, 0.85), saturate(3 * direction.y)); }

float3 trace(float3 origin, float3 direction)
{
    const float far = 60;
    float3 color = 0;
    var weight = 1.0;
    for (int bounce = 0; bounce < 3; bounce++)
    {
        let toFloor = direction.y < 0 ? min(-origin.y / direction.y, far) : far;
        let t = march(origin, direction, toFloor);
        if (t >= far) return color + weight * sky(direction);

        let p = origin + t * direction;
        let isFloor = t >= toFloor;
        let normal = isFloor ? float3(0, 1, 0) : normalAt(p);
        let checker = smoothstep(-0.02 * t, 0.02 * t, sin(3 * p.x) * sin(3 * p.z));
        let albedo = isFloor ? lerp(0.15, 0.6, checker).xxx : toBall(p) < toRing(p) ? float3(0.8, 0.08, 0.05) : float3(0.9, 0.6, 0.12);
        origin = p + 0.003 * normal;
        let lit = albedo * (0.25 * sky(normal) + float3(1.2, 1.1, 0.95) * saturate(dot(normal, view.sun)) * sunlight(origin));
        if (isFloor) return color + weight * lerp(sky(direction), lit, exp(-0.003 * t * t));

        let mirror = lerp(0.15, 1, pow(saturate(1 + dot(direction, normal)), 5));
        color += weight * (1 - mirror) * lit;
        weight *= mirror;
        direction = reflect(direction, normal);
    }
    return color;
}

[numthreads(8, 8, 1)]
public void shade(uint2 id : SV_DispatchThreadID)
{
    if (any(id >= view.size)) return;
    float3 sum = 0;
    for (int sample = 0; sample < 4; sample++)
    {
        let point = (float2(id) + 0.25 + 0.5 * float2(sample % 2, sample / 2) - 0.5 * float2(view.size)) / view.size.y;
        let direction = normalize(mul(view.camera, float4(point.x, -point.y, view.zoom, 0)));
        sum += trace(mul(view.camera, float4(0, 0, 0, 1)), direction);
    }
    pixels[id.y * view.size.x + id.x] = packUnorm4x8(float4(pow(saturate(sum / 4), 1 / 2.2), 1));
}

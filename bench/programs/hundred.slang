// A hundred lines of ordinary Slang, which slangc accepts too, for timing `check`.

interface IShape
{
    float distanceTo(float3 point);
}

struct Ball : IShape
{
    float3 centre;
    float radius;

    float distanceTo(float3 point) { return length(point - centre) - radius; }
}

struct Slab : IShape
{
    float3 halfSize;

    float distanceTo(float3 point)
    {
        let outside = abs(point) - halfSize;
        return length(max(outside, 0.0)) + min(max(outside.x, max(outside.y, outside.z)), 0.0);
    }
}

struct Blend<A : IShape, B : IShape> : IShape
{
    A first;
    B second;
    float softness;

    float distanceTo(float3 point)
    {
        let a = first.distanceTo(point);
        let b = second.distanceTo(point);
        let share = saturate(0.5 + 0.5 * (b - a) / softness);
        return lerp(b, a, share) - softness * share * (1.0 - share);
    }
}

enum Shade { Sky, Dark, Lit }

float3 normalAt<S : IShape>(S shape, float3 point)
{
    float3 slope = float3(0.0);
    for (int axis = 0; axis < 3; axis++)
    {
        float3 nudge = float3(0.0);
        nudge[axis] = 0.001;
        slope[axis] = shape.distanceTo(point + nudge) - shape.distanceTo(point - nudge);
    }
    return normalize(slope);
}

Optional<float3> march<S : IShape>(S shape, float3 origin, float3 direction)
{
    float travelled = 0.0;
    for (int i = 0; i < 64 && travelled < 20.0; i++)
    {
        let point = origin + direction * travelled;
        let gap = shape.distanceTo(point);
        if (gap < 0.001)
            return point;
        travelled += gap;
    }
    return none;
}

Shade shade<S : IShape>(S shape, float2 screen)
{
    let direction = normalize(float3(screen, -1.5));
    if (let point = march(shape, float3(0.0, 0.5, 4.0), direction))
    {
        let light = normalize(float3(1.0, 2.0, 1.0));
        return dot(normalAt(shape, point), light) > 0.5 ? Shade.Lit : Shade.Dark;
    }
    return Shade.Sky;
}

void main()
{
    let ball = Ball(float3(0.0, 0.6, 0.0), 0.8);
    let slab = Slab(float3(1.5, 0.2, 1.0));
    let scene = Blend<Ball, Slab>(ball, slab, 0.3);
    for (int y = 0; y < 12; y++)
    {
        defer printf("\n");
        for (int x = 0; x < 40; x++)
        {
            let screen = float2(x - 20, 6 - y) / float2(24.0, 12.0);
            switch (shade(scene, screen))
            {
            case Shade.Lit: printf("#"); break;
            case Shade.Dark: printf("+"); break;
            default: printf("."); break;
            }
        }
    }
}

// Features together, as a renderer uses them: nested generic scenes, optional hits and materials.

struct Ray
{
    float3 origin;
    float3 direction;
    float3 at(float t) { return origin + direction * t; }
}

interface IMaterial { float3 shade(float3 normal); }
struct Flat : IMaterial { float3 color; float3 shade(float3 normal) { return color; } }

struct Lit<M : IMaterial> : IMaterial
{
    M base;
    float3 light = float3(0, 0, -1);
    float3 shade(float3 normal) { return base.shade(normal) * saturate(dot(normal, light)); }
}

struct Hit { float t; float3 normal; IMaterial material; }
interface IScene { Optional<Hit> trace(Ray ray); }

struct Sphere<M : IMaterial> : IScene
{
    float3 center;
    float radius;
    M material;
    Optional<Hit> trace(Ray ray)
    {
        let offset = ray.origin - center;
        let b = dot(offset, ray.direction);
        let discriminant = b * b - dot(offset, offset) + radius * radius;
        if (discriminant < 0) { return none; }
        let t = -b - sqrt(discriminant);
        return Hit(t, (ray.at(t) - center) / radius, material);
    }
}

void keepNearer(inout Optional<Hit> best, Optional<Hit> next)
{
    if (next.hasValue && (best == none || next.value.t < best.value.t)) { best = next; }
}

struct Group<each S : IScene> : IScene
{
    Tuple<S> parts;
    Optional<Hit> trace(Ray ray)
    {
        Optional<Hit> best = none;
        expand keepNearer(best, (each parts).trace(ray));
        return best;
    }
}

Group<S> group<each S : IScene>(expand each S parts) { return { makeTuple(parts) }; }
Sphere<M> sphere<M : IMaterial>(float3 center, float radius, M material) { return { center, radius, material }; }

void main()
{
    let red = Flat(float3(1, 0, 0));
    let blue = Lit<Flat>(Flat(float3(0, 0, 1)));
    let scene = group(sphere(float3(0, 0, 10), 5, blue), group(sphere(float3(0, 0, 3), 1, red)));
    for (int x = 0; x < 9; x += 3)
    {
        if (let hit = scene.trace(Ray(float3(x, 0, 0), float3(0, 0, 1))))
        {
            let color = hit.material.shade(hit.normal);
            printf("%.1f: %.1f %.1f\n", hit.t, color.r, color.b);
        }
        else { printf("sky\n"); }
    }
}

// Path-traces a field of matte and mirror spheres, and prints a checksum of the image.

import std;

static const int width = 320;
static const int height = 180;
static const int samples = 48;
static const int maxBounces = 8;

struct Random
{
    uint state;

    /// Returns a number from 0 up to 1.
    [mutating] float next()
    {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        return float(state >> 8) / 16777216.0;
    }

    [mutating] float3 nextInCube() { return float3(next(), next(), next()); }

    [mutating] float3 nextDirection()
    {
        for (;;)
        {
            let p = nextInCube() * 2.0 - 1.0;
            let size = dot(p, p);
            if (size > 0.001 && size < 1.0) return normalize(p);
        }
    }
}

struct Sphere
{
    float3 centre;
    float radius;
    float3 albedo;
    bool isMirror;
}

struct Ray
{
    float3 origin;
    float3 direction;
}

struct Hit
{
    float distance;
    int64_t sphere;
}

List<Sphere> makeScene(inout Random random)
{
    List<Sphere> scene;
    scene.push(Sphere(float3(0, -1000, 0), 1000, float3(0.5), false));
    for (int x = -3; x <= 3; x++)
        for (int z = 0; z < 6; z++)
        {
            let radius = 0.2 + 0.25 * random.next();
            let albedo = random.nextInCube();
            scene.push(Sphere(float3(x, radius, -2 - z), radius, albedo, random.next() < 0.3));
        }
    return scene;
}

Optional<Hit> nearestHit(List<Sphere> scene, Ray ray)
{
    var nearest = Hit(1e30, -1);
    for (int64_t i = 0; i < scene.count; i++)
    {
        let offset = scene[i].centre - ray.origin;
        let along = dot(offset, ray.direction);
        let discriminant = along * along - dot(offset, offset) + scene[i].radius * scene[i].radius;
        if (discriminant < 0) continue;
        let t = along - sqrt(discriminant);
        if (t > 0.001 && t < nearest.distance) nearest = Hit(t, i);
    }
    if (nearest.sphere < 0) return none;
    return nearest;
}

float3 trace(List<Sphere> scene, Ray ray, inout Random random)
{
    var throughput = float3(1);
    for (int bounce = 0; bounce < maxBounces; bounce++)
    {
        if (let hit = nearestHit(scene, ray))
        {
            let sphere = scene[hit.sphere];
            ray.origin += ray.direction * hit.distance;
            let normal = normalize(ray.origin - sphere.centre);
            ray.direction = sphere.isMirror ? reflect(ray.direction, normal)
                                            : normalize(normal * 1.001 + random.nextDirection());
            throughput *= sphere.albedo;
        }
        else
            return throughput * lerp(float3(1), float3(0.5, 0.7, 1), 0.5 * ray.direction.y + 0.5);
    }
    return float3(0);
}

void main()
{
    var random = Random(2463534242u);
    let scene = makeScene(random);
    uint checksum = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
        {
            var colour = float3(0);
            for (int i = 0; i < samples; i++)
            {
                let u = (x + random.next() - width / 2) / height;
                let v = (height / 4 - y - random.next()) / height;
                colour += trace(scene, Ray(float3(0, 1.5, 1), normalize(float3(u, v, -1))), random);
            }
            let pixel = uint3(sqrt(colour / samples) * 255);
            checksum = checksum * 31 + (pixel.r << 16 | pixel.g << 8 | pixel.b);
        }
    printf("%lld spheres, checksum %08x\n", scene.count, checksum);
}

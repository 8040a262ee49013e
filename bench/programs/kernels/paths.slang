// A path tracer: a buffer of spheres, and materials behind an interface.
struct Sphere { float x, y, z, size; }

StructuredBuffer<Sphere> input;
RWStructuredBuffer<float> output;
uniform int side;

float random(inout uint state)
{
    state = state * 747796405u + 2891336453u;
    return float(state >> 8) / 8388608.0 - 1;
}

interface IMaterial
{
    // Turns a ray, and returns the share of the light that it keeps.
    float scatter(inout float3 direction, float3 normal, inout uint state);
}

struct Matte : IMaterial
{
    float albedo;
    float scatter(inout float3 direction, float3 normal, inout uint state)
    {
        let x = random(state);
        let y = random(state);
        direction = normalize(normal + 0.5 * float3(x, y, random(state)));
        return albedo;
    }
}

struct Mirror : IMaterial
{
    float scatter(inout float3 direction, float3 normal, inout uint state)
    {
        direction = reflect(direction, normal);
        return 0.9;
    }
}

IMaterial materialOf(int index, Sphere sphere)
{
    if (index % 4 == 0) return Mirror();
    return Matte(0.3 + 0.5 * sphere.size);
}

float3 centreOf(Sphere s) { return float3(4 * s.x - 2, 4 * s.y - 2, 3 + 2 * s.z); }
float radiusOf(Sphere s) { return 0.3 + 0.4 * s.size; }

[shader("compute")] [numthreads(8, 8, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    uint state = (id.y * side + id.x) * 2654435761u;
    float3 origin = 0, direction = normalize(float3(float2(id.xy) / side - 0.5, 1));
    float share = 1;
    for (int bounce = 0; bounce < 3; bounce++)
    {
        float nearest = 1e9;
        int hit = -1;
        for (int i = 0; i < 16; i++)
        {
            let offset = centreOf(input[i]) - origin;
            let along = dot(offset, direction);
            let square = along * along - dot(offset, offset) + radiusOf(input[i]) * radiusOf(input[i]);
            if (square <= 0) continue;
            let distance = along - sqrt(square);
            if (distance > 0.01 && distance < nearest)
            {
                nearest = distance;
                hit = i;
            }
        }
        if (hit < 0) break;
        let sphere = input[hit];
        origin += nearest * direction;
        share *= materialOf(hit, sphere).scatter(direction, (origin - centreOf(sphere)) / radiusOf(sphere), state);
    }
    output[id.y * side + id.x] = share * (1.5 + direction.y);
}

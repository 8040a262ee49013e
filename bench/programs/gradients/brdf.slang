// A microfacet reflectance model under many lights, and its gradient by the material.
static const float pi = 3.14159265;
static const int lights = 512;

StructuredBuffer<float> input;
RWStructuredBuffer<float> result;

struct Material : IDifferentiable
{
    float3 albedo, normal;
    float roughness, metalness;
}

[Differentiable]
float3 reflectance(Material m, no_diff float3 toEye, no_diff float3 toLight)
{
    let n = normalize(m.normal);
    let halfway = normalize(toEye + toLight);
    let eye = saturate(dot(n, toEye));
    let light = saturate(dot(n, toLight));
    let peak = saturate(dot(n, halfway));
    let a = m.roughness * m.roughness;
    let spread = peak * peak * (a * a - 1) + 1;
    let k = (m.roughness + 1) * (m.roughness + 1) / 8;
    let visible = 1 / (lerp(eye, 1.0, k) * lerp(light, 1.0, k));
    let fresnel = lerp(lerp(float3(0.04), m.albedo, m.metalness), float3(1), pow(1 - saturate(dot(toEye, halfway)), 5.0));
    return ((1 - fresnel) * (1 - m.metalness) * m.albedo / pi + fresnel * a * a * visible / (4 * pi * spread * spread)) * light;
}

float3 vectorAt(uint i) { return float3(input[i], input[i + 1], input[i + 2]) + 0.1; }

[Differentiable]
float brightness(Material m, uint first)
{
    var total = float3(0);
    for (int i = 0; i < lights; i++)
        total += reflectance(m, normalize(float3(0, 1, 2)), normalize(no_diff vectorAt(first + 3 * i)));
    return dot(total, float3(0.3, 0.6, 0.1));
}

Material load(uint i) { return { vectorAt(i), vectorAt(i + 3), 0.3 + input[i + 6] / 2, input[i + 7] }; }

[shader("compute")] [numthreads(64, 1, 1)]
void value(uint3 id : SV_DispatchThreadID) { result[id.x] = brightness(load(id.x), id.x); }

[shader("compute")] [numthreads(64, 1, 1)]
void gradient(uint3 id : SV_DispatchThreadID)
{
    var m = diffPair(load(id.x));
    bwd_diff(brightness)(m, id.x, 1);
    result[id.x] = dot(m.d.albedo + m.d.normal, float3(1, 2, 3)) + m.d.roughness + m.d.metalness;
}

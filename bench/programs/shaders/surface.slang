// A normal-mapped surface under several lights, with a microfacet model.
static const float pi = 3.14159265;

struct Light
{
    float3 position;
    float3 color;
}

struct Scene
{
    float4x4 viewProjection;
    float3 eye;
    Light lights[4];
}

struct Material
{
    Texture2D albedo, normals;
    SamplerState sampler;
    float roughness, metalness;
}

ConstantBuffer<Scene> scene;
ParameterBlock<Material> material;

struct Fragment
{
    float4 clip : SV_Position;
    float3 position, normal;
    float4 tangent;
    float2 uv;
}

[shader("vertex")]
Fragment place(float3 position : POSITION, float3 normal : NORMAL, float4 tangent : TANGENT, float2 uv : TEXCOORD, uniform float4x4 model)
{
    let world = mul(model, float4(position, 1));
    let turn = float3x3(model);
    return { mul(scene.viewProjection, world), world.xyz, mul(turn, normal), float4(mul(turn, tangent.xyz), tangent.w), uv };
}

float3 reflected(float3 n, float3 toEye, float3 toLight, float3 albedo)
{
    let halfway = normalize(toEye + toLight);
    let facing = saturate(float3(dot(n, toEye), dot(n, toLight), dot(n, halfway)));
    let a2 = pow(material.roughness, 4);
    let spread = facing.z * facing.z * (a2 - 1) + 1;
    let k = pow(material.roughness + 1, 2) / 8;
    let visible = 1 / lerp(facing.xy, 1, k);
    let fresnel = lerp(lerp(0.04, albedo, material.metalness), 1, pow(1 - saturate(dot(toEye, halfway)), 5));
    let specular = fresnel * a2 / (4 * pi * spread * spread) * visible.x * visible.y;
    return ((1 - fresnel) * (1 - material.metalness) * albedo / pi + specular) * facing.y;
}

[shader("fragment")]
float4 shade(Fragment f) : SV_Target
{
    let albedo = material.albedo.Sample(material.sampler, f.uv);
    if (albedo.a < 0.5)
        discard;
    let frame = float3x3(f.tangent.xyz, cross(f.normal, f.tangent.xyz) * f.tangent.w, f.normal);
    let n = normalize(mul(material.normals.Sample(material.sampler, f.uv).xyz * 2 - 1, frame));
    var color = float3(0);
    for (int i = 0; i < 4; i++)
    {
        let offset = scene.lights[i].position - f.position;
        color += reflected(n, normalize(scene.eye - f.position), normalize(offset), albedo.rgb) * scene.lights[i].color / dot(offset, offset);
    }
    return float4(color / (color + 1), 1);
}

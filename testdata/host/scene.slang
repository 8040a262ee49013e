// The shaders of embed.slang.
module scene;

public struct Particle { public float3 position; public float life; public float4 color; }
public struct Push { public float4x4 view; public Particle* more; public float step; }
public interface IForce { static float apply(float life); }

struct Material { float4 tint; Texture2D albedo; SamplerState filter; }

[vk::push_constant] ConstantBuffer<Push> push;
RWStructuredBuffer<Particle> particles;
[vk::binding(2, 1)] Sampler2D textures[4];
ParameterBlock<Material> material;
cbuffer Frame { float time; float2 size; }
AppendStructuredBuffer<uint> dead;
[vk::constant_id(7)] const int mode = 1;
namespace shadow { RWTexture2D<float> map; }

public int side()
{
    __target_switch
    {
    case spirv: return spirv_asm { result:$$int = OpIAdd $(1) $(2) };
    default: return 0;
    }
}

[numthreads(64, 2, 1)]
public void advance<F : IForce, let N : int>(uint id : SV_DispatchThreadID)
{
    particles[id].life = F.apply(push.more[id].life) - push.step * N + mode + side();
    if (particles[id].life < 0) dead.Append(id);
}

[shader("vertex")]
public float4 place(uint i : SV_VertexID) : SV_Position { return mul(push.view, float4(particles[i].position, time)); }

[shader("fragment")]
public float4 paint(float2 uv : UV) : SV_Target
{
    if (uv.x < 0) discard;
    shadow::map[uint2(uv)] = 1;
    return textures[1].Sample(uv) * material.albedo.Sample(material.filter, ddx(uv)) * material.tint;
}

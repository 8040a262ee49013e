// The game's shaders, and the structs that the CPU fills in for them.
module shaders;

/// The playing field, whose origin is its top left corner.
public static const float2 fieldSize = float2(800, 600);
public static const uint particleCount = 16384;

/// A rounded box, or a letter. Its color is 0xRRGGBB.
public struct Sprite
{
    public float2 center, halfSize;
    public uint color;
    /// The dots of a letter, three by five from the top left, with the first in the highest bit. It is zero for a box.
    public uint dots;
    public float radius, glow;
}

/// Starts `count` particles in a box, from the particle `first` on.
public struct Burst
{
    public float2 center, halfSize;
    public uint color, first, count, seed;
}

public struct Particle
{
    float2 position, velocity;
    uint color;
    float secondsLeft;
}

public struct Step
{
    public float seconds;
    public uint burstCount;
    /// Particles bounce off the paddle.
    public float2 paddleCenter, paddleHalfSize;
}

public StructuredBuffer<Sprite> sprites;
public StructuredBuffer<Burst> bursts;
public RWStructuredBuffer<Particle> movingParticles;
public StructuredBuffer<Particle> drawnParticles;

float random(inout uint state)
{
    state = state * 747796405 + 2891336453u;
    let word = (state >> ((state >> 28) + 4) ^ state) * 277803737;
    return float(word >> 8) / (1 << 24);
}

Particle spawn(Burst burst, uint index)
{
    var state = burst.seed * 9781 + index * 6271;
    let offset = 2 * float2(random(state), random(state)) - 1;
    let angle = random(state) * 2 * float.getPi();
    let speed = 30 + 190 * random(state) * random(state);
    let velocity = speed * float2(cos(angle), sin(angle)) + 40 * offset;
    return Particle(burst.center + offset * burst.halfSize, velocity, burst.color, 0.5 + 1.7 * random(state));
}

[shader("compute")] [numthreads(64, 1, 1)]
public void moveParticles(uint index : SV_DispatchThreadID, uniform Step step)
{
    var p = movingParticles[index];
    for (uint i = 0; i < step.burstCount; i++)
        if ((index - bursts[i].first) % particleCount < bursts[i].count)
            p = spawn(bursts[i], index);

    p.secondsLeft = max(p.secondsLeft - step.seconds, 0);
    p.velocity.y += 320 * step.seconds;
    p.position += p.velocity * step.seconds;
    if (p.velocity.y > 0 && all(abs(p.position - step.paddleCenter) < step.paddleHalfSize))
        p.velocity.y *= -0.5;
    if (p.position.x < 0 && p.velocity.x < 0 || p.position.x > fieldSize.x && p.velocity.x > 0)
        p.velocity.x *= -1;
    movingParticles[index] = p;
}

public struct Corner
{
    float4 position : SV_Position;
    float2 fromCenter;
    nointerpolation Sprite sprite;
}

static const float glowReach = 14;

// A sprite is a strip of four corners.
Corner cornerOf(Sprite sprite, uint vertex)
{
    let fromCenter = (2 * float2(vertex & 1, vertex >> 1) - 1) * (sprite.halfSize + 1 + glowReach * sign(sprite.glow));
    return Corner(float4((sprite.center + fromCenter) / fieldSize * 2 - 1, 0, 1), fromCenter, sprite);
}

[shader("vertex")]
public Corner placeSprite(uint vertex : SV_VertexID, uint instance : SV_InstanceID) { return cornerOf(sprites[instance], vertex); }

[shader("vertex")]
public Corner placeParticle(uint vertex : SV_VertexID, uint instance : SV_InstanceID)
{
    let p = drawnParticles[instance];
    if (p.secondsLeft == 0) return {};
    let size = min(2 * p.secondsLeft, 1.6);
    return cornerOf(Sprite(p.position, float2(size), p.color, 0, size, 0), vertex);
}

/// Gives a color that is multiplied by its coverage, so that a glow only adds light.
[shader("fragment")]
public float4 shade(Corner corner) : SV_Target
{
    let sprite = corner.sprite;
    let color = float3(uint3(sprite.color >> 16, sprite.color >> 8, sprite.color) & 255) / 255;
    let beyond = abs(corner.fromCenter) - sprite.halfSize + sprite.radius;
    let distance = length(max(beyond, 0)) + min(max(beyond.x, beyond.y), 0) - sprite.radius;
    var coverage = saturate(0.5 - distance / fwidth(corner.fromCenter.x));
    if (sprite.dots != 0)
    {
        let dot = clamp(int2((corner.fromCenter / sprite.halfSize + 1) * float2(1.5, 2.5)), 0, int2(2, 4));
        coverage *= sprite.dots >> (14 - 3 * dot.y - dot.x) & 1;
    }
    let glow = sprite.glow * pow(saturate(1 - distance / glowReach), 3.0);
    return float4(color * lerp(glow, 1, coverage), coverage);
}

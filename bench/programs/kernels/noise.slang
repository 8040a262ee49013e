// Octaves of value noise: floors, conversions and hashes.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

float cornerValue(int2 cell)
{
    var h = uint(cell.x) * 374761393u + uint(cell.y) * 668265263u;
    h = (h ^ (h >> 13)) * 1274126177u;
    return float(h >> 8) / 16777216.0;
}

float noise(float2 p)
{
    let cell = int2(floor(p));
    let t = smoothstep(0, 1, frac(p));
    return lerp(lerp(cornerValue(cell), cornerValue(cell + int2(1, 0)), t.x), lerp(cornerValue(cell + int2(0, 1)), cornerValue(cell + 1), t.x), t.y);
}

[shader("compute")] [numthreads(8, 8, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    var p = float2(id.xy) * (8.0 / side);
    float sum = 0, weight = 0.5;
    for (int octave = 0; octave < 5; octave++)
    {
        sum += weight * noise(p);
        p = mul(float2x2(1.6, 1.2, -1.2, 1.6), p);
        weight *= 0.5;
    }
    output[id.y * side + id.x] = sum;
}

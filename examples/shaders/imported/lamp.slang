// A loss that a CPU program (../../spotlight.slang) and a compute shader (../spotlight.slang) both differentiate.
module lamp;

public struct Lamp : IDifferentiable
{
    public float3 position;
    public float power;
}

[Differentiable]
float brightness(Lamp lamp, no_diff float2 spot)
{
    let toLamp = lamp.position - float3(spot, 0);
    return lamp.power * max(normalize(toLamp).z, 0.0) / dot(toLamp, toLamp);
}

/// How far a lamp is from lighting nine spots on the floor evenly.
[Differentiable]
public float unevenness(Lamp lamp)
{
    float total = 0;
    for (int i = 0; i < 9; i++)
    {
        let miss = brightness(lamp, float2(float(i % 3 - 1), float(i / 3 - 1))) - 1;
        total += miss * miss;
    }
    return total;
}

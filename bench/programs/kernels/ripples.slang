// A sum of waves: sines, cosines, powers and angles.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

[shader("compute")] [numthreads(16, 16, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let p = float2(id.xy) / side + 0.001;
    float height = 0;
    for (int i = 0; i < 4; i++)
    {
        let away = p - float2(input[2 * i], input[2 * i + 1]);
        let r = length(away);
        height += sin(40 * r) * cos(3 * atan2(away.y, away.x)) * pow(1 + r, -2.5);
    }
    output[id.y * side + id.x] = 5 + height;
}

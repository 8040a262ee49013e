// The pull of all bodies on each: small vectors, and loads that all threads share.
StructuredBuffer<float4> input;
RWStructuredBuffer<float4> output;
uniform int side;

[shader("compute")] [numthreads(64, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let here = input[id.x].xyz;
    var pull = float3(0);
    for (int i = 0; i < side; i++)
    {
        let other = input[i];
        let away = other.xyz - here;
        let squared = dot(away, away) + 0.01;
        pull += away * (other.w / (squared * sqrt(squared)));
    }
    output[id.x] = float4(pull + 5000, 1);
}

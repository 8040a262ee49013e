// A step of particles, in an array of structs, that bounce and start again.
struct Spark
{
    float3 position, velocity;
    float age, mass;
}

StructuredBuffer<Spark> input;
RWStructuredBuffer<Spark> output;
uniform int side;

[shader("compute")] [numthreads(64, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    if (id.x >= side * side / 4)
        return;
    var s = input[id.x];
    s.age += 0.1;
    if (s.age > 1)
        s = Spark(float3(0.5), normalize(s.velocity + 0.1), 0, s.mass);
    s.velocity -= (s.velocity * length(s.velocity) / (s.mass + 1) + float3(0, 9.8, 0)) * 0.1;
    s.position += s.velocity * 0.1;
    if (s.position.y < 0)
    {
        s.position.y = -s.position.y;
        s.velocity = reflect(s.velocity, float3(0, 1, 0)) * 0.8;
    }
    output[id.x] = s;
}

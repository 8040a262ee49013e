// A cbuffer's members are in scope, and a ConstantBuffer stands for what it holds.

struct Light
{
    float4 color;
    float scaled(float by) { return color.y * by; }
}

// A member may have the name of its block.
cbuffer gain
{
    float gain;
    static const int twice = 2;
}

namespace scene
{
    cbuffer Counts { int lights; }
}

ConstantBuffer<Light> light;
ConstantBuffer<float4> offset;
RWStructuredBuffer<float> results;

float red(Light l) { return l.color.x; }

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    results[0] = gain * twice + scene::lights;
    results[1] = light.scaled(10) + red(light);
    results[2] = (offset * 2).y + offset[2] + offset.w;
    results[3] = dot(offset, float4(1, 0, 0, 0));
}

// buffer: gain float 1.5
// buffer: Counts int 4
// buffer: light float 1 2 3 4
// buffer: offset float 5 6 7 8
// buffer: results float 0*4
// expect: results float 7 21 27 5

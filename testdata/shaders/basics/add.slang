// buffer: a float 1 2 3 4
// buffer: result float 0*4
// buffer: scale float 10
// groups: 2 1 1
// expect: result float 10 21 32 43
StructuredBuffer<float> a;
RWStructuredBuffer<float> result;

[shader("compute")]
[numthreads(2, 1, 1)]
void add(uint3 id : SV_DispatchThreadID, uniform float scale)
{
    result[id.x] = a[id.x] * scale + id.x;
}

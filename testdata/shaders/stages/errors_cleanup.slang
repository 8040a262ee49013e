RWStructuredBuffer<int> log;

struct Guard { __deinit() { log[0] = 1; } }

void reject() { IgnoreHit(); }

[shader("anyhit")]
void sift(inout int payload, float2 uv)
{
    Guard guard = {};
    reject(); // error: E60205 by 'IgnoreHit', which would skip the destructor of 'guard'
}

void dropIf(bool condition) { if (condition) discard; }
void check(float x) { dropIf(x < 0); }

void either(float x)
{
    __stage_switch
    {
    case fragment: check(x); return;
    case vertex: return;
    }
}

[require(hlsl)]
struct DirectOnly { int n; }

[shader("fragment")]
float4 fine(float x : X) : SV_Target { check(x); either(x); return x; }

[shader("vertex")]
float4 alsoFine(float x : X) : SV_Position { either(x); return x; }

[shader("vertex")]
float4 drops(float x : X) : SV_Position { check(x); return x; } // error: E36107 vertex stage

[numthreads(1, 1, 1)]
void hasNoCase() { either(1); } // error: E36107 compute stage

[numthreads(1, 1, 1)]
void usesType() { DirectOnly d[2] = {}; } // error: E36107 'spirv'

[numthreads(1, 1, 1)]
void hasNoTarget() // error: E36107 'spirv'
{
    __target_switch
    {
    case metal: return;
    }
}

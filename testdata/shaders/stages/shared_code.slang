// One function gives each entry point its own answers.
// draw: 1 1 3
// expect: target float 1 2 0 1
[noinline]
float number()
{
    __stage_switch
    {
    case vertex: return 1;
    case fragment: return 2;
    default: return float(WorkgroupSize().y);
    }
}

[shader("vertex")]
float4 place(uint index : SV_VertexID, out float first) : SV_Position
{
    first = number();
    return float4(float2(index & 1, index >> 1) * 4 - 1, 0, 1);
}

[shader("fragment")]
float4 shade(float first) : SV_Target { return float4(first, number(), 0, 1); }

// A struct may carry any number of resources to generic code.
// only: vulkan
// spirv: OpTypeRuntimeArray
Sampler2D textures[];
Sampler2D three[3];
texture2D plain;
RWStructuredBuffer<float4> results;

interface IFetcher { float4 fetch(int i); }

struct Fetcher : IFetcher
{
    float scale;
    Sampler2D all[];

    __init(Sampler2D from[]) { scale = 2; all = from; }
    float4 fetch(int i) { return all[i].SampleLevel(float2(0), 0) * scale; }
}

float4 sum<F : IFetcher>(F fetcher, int i) { return fetcher.fetch(i) + fetcher.fetch(1); }

struct Bare { Sampler2D all[]; }

[numthreads(1, 1, 1)]
void main(int i : SV_DispatchThreadID)
{
    results[i] = sum(Fetcher(textures), i) + sum(Fetcher(three), i) + Bare(three).all[i].Load(int3(0)) + plain[uint2(0)];
}

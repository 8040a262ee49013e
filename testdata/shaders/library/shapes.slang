// Each family of methods is valid on each shape that has it.
// spirv: 2 R32f
Texture1D<float> line;
Texture1DArray<half2> lines;
Texture2DArray<uint3> layers;
Texture3D volume;
TextureCube cube;
TextureCubeArray cubes;
Texture2DMS<float4> samples;
Texture2DMSArray<int, 4> layeredSamples;
DepthTexture2D depth;
Sampler2D combined;
Sampler2DArrayShadow shadows;
SamplerCubeShadow cubeShadow;
Buffer<float3> texels;
RWBuffer<uint> counters;
RWTexture1D<int> row;
RWTexture2D<float> sums[2];
RWTexture2DMS<float4> writtenSamples;
WTexture3D<half4> sink;
[format("r64ui")] RWTexture2DArray<uint64_t> wide;
[vk::input_attachment_index(0)] SubpassInput<float3> albedo;
[vk::input_attachment_index(1)] SubpassInputMS<uint> ids;
SamplerState s;
SamplerComparisonState compare;

float4 filtered(float4 p)
{
    uint status;
    float4 sum = line.Sample(s, p.x, 1) + lines.SampleBias(s, p.xy, 1).xyxy + volume.Sample(s, p.xyz, int3(1, 2, 3), 0.5);
    sum += cube.SampleGrad(s, p.xyz, p.yzw, p.zwx) + cubes.SampleLevel(s, p, 2) + combined.SampleBias(p.xy, 1, 1, 2);
    sum += depth.SampleCmp(compare, p.xy, p.z) + depth.SampleCmpLevelZero(compare, p.xy, p.z, -1, status);
    sum += shadows.SampleCmpLevel(p.xyz, p.w, 1) + shadows.SampleCmpGrad(p.xyz, p.w, p.xy, p.zw) + cubeShadow.SampleCmpBias(p.xyz, p.w, 1);
    sum += cubes.CalculateLevelOfDetail(s, p.xyz) + combined.CalculateLevelOfDetailUnclamped(p.xy);
    sum += combined.Sample(p.xy, 0, 0, status);
    return CheckAccessFullyMapped(status) ? sum : 0;
}

float4 gathered(float4 p)
{
    uint status;
    float4 sum = float4(layers.GatherGreen(s, p.xyz)) + cube.GatherAlpha(s, p.xyz, status) + combined.GatherRed(p.xy, 1, 2, 3, 4);
    return sum + depth.GatherCmp(compare, p.xy, p.z, int2(p.xy)) + shadows.GatherCmpRed(p.xyz, p.w, 1, status);
}

float4 loaded(int4 p)
{
    uint status;
    float4 sum = line[p.x] + line.Load(p.xy) + float3(layers.Load(p, 1, status)).xyzz + combined.Load(p.xyz) + volume[p.xyz];
    sum += samples.Load(p.xy, p.z) + samples.Load(p.xyz) + layeredSamples[p.xyz, 1] + samples.GetSamplePosition(p.x).xyxy;
    return sum + texels[p.x].xyzz + texels.Load(p.x, status).x + counters.Load(p.x) + albedo.SubpassLoad().xyzz + ids.SubpassLoad(p.x);
}

void store(uint4 p)
{
    counters[p.x] = 1;
    InterlockedAdd(counters[p.y], 1);
    sums[p.z].InterlockedAddF32(p.xy, sums[0][p.yx]);
    InterlockedMin(row[p.x], -1);
    InterlockedMax(wide[p.xyz], 1);
    writtenSamples[p.xy, 2] = writtenSamples[p.xy, 1];
    sink.Store(p.xyz, half4(p));
}

uint4 sizes()
{
    uint4 a, b, c, d;
    line.GetDimensions(a.x);
    lines.GetDimensions(1, a.y, a.z, a.w);
    cubes.GetDimensions(b.x, b.y, b.z);
    texels.GetDimensions(b.w);
    layeredSamples.GetDimensions(c.x, c.y, c.z, c.w);
    combined.GetDimensions(d.x, d.y);
    row.GetDimensions(0, d.z, d.w);
    return a + b + c + d;
}

[shader("fragment")]
float4 main(float4 p : P) : SV_Target
{
    store(uint4(p));
    return filtered(p) + gathered(p) + loaded(int4(p)) + sizes();
}

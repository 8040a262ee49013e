// only: vulkan

Sampler2D image;

[shader("fragment")]
float4 main(float2 uv : UV, nointerpolation int2 step : STEP) : SV_Target
{
    return image.Gather(uv, step)
        + image.Sample(uv, step); // error: E60781 must be a constant
}

// only: vulkan

Sampler2D image;

[shader("fragment")]
float4 main(float2 uv : UV, nointerpolation int2 step : STEP) : SV_Target
{
    let offset = step;
    return image.Gather(uv, offset)
        + image.Sample(uv, offset); // error: E60781 must be a constant
}

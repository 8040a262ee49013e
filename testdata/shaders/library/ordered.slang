// spirv: PixelInterlockOrderedEXT
// spirv: (?s)OpBeginInvocationInterlockEXT.*OpImageWrite.*OpEndInvocationInterlockEXT
RasterizerOrderedTexture2D<float4> canvas;

[shader("fragment")]
void main(float4 position : SV_Position)
{
    if (position.z < 0) return;
    canvas[uint2(position.xy)] += position;
}

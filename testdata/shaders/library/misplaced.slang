Texture2D texture;
SamplerState s;

[shader("vertex")]
float4 vertex(float2 uv : UV) : SV_Position
{
    GroupMemoryBarrierWithGroupSync(); // error: E60701 no group of threads
    return texture.Sample(s, uv); // error: E60701 no derivatives
}

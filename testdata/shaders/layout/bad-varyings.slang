// only: vulkan
struct Mixed
{
    [vk::location(2)] float stated;
    float implied; // error: E39023
    Texture2D texture; // error: E39028
}

[shader("fragment")]
void paint(Mixed input, [vk::index(1)] out float4 color) { color = 0; } // warning: E39022

[shader("miss")]
void missed(float3 payload) {} // error: E39018

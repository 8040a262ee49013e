// only: vulkan
// flags: -fvk-t-shift 1 0 -fvk-s-shift 0 all
Texture2D texture : register(t0);
SamplerState linearly : register(s1); // error: E39025 binding 1 of set 0

[shader("compute")] [numthreads(1, 1, 1)] void run() {}

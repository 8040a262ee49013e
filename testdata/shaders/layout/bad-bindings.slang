// only: vulkan
struct Pair { Texture2D first, second; }
[vk::binding(2)] Pair pair;
[vk::binding(3)] Texture2D inside; // warning: E39001 overlaps that of 'pair'
[vk::binding(1, 3)] ParameterBlock<Pair> block; // error: E39015
[vk::location(1)] Texture2D located; // error: E39021
[vk::binding(7)] uniform float loose; // warning: E39071
float implied; // warning: E39019
Texture2D direct3D : register(t9); // warning: E39029
[vk::shader_record] ConstantBuffer<float> record;
[vk::shader_record] ConstantBuffer<float> another; // error: E39020

[shader("compute")] [numthreads(1, 1, 1)] void run(float scale) {} // warning: E38040

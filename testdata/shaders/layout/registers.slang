// only: vulkan
// flags: -warnings-disable 39029
Texture2D a : register(x3); // error: E39007 'x'
Texture2D b : register(t); // error: E39008
Texture2D c : register(t1, room3); // error: E39009
Texture2D d : register(t2, space); // error: E39010
ParameterBlock<float> e : register(space1, space2); // error: E39014
RWTexture2D<float> f : register(t4); // error: E31222 needs a 'u' register
SamplerState g[2] : register(t5); // error: E31222 needs a 's' register
Sampler2D h : register(s6); // warning: E39013
cbuffer Packed { float i : packoffset(c1.q); } // error: E39011

[shader("compute")] [numthreads(1, 1, 1)] void run() {}

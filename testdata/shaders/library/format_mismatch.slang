[format("r32ui")] RWTexture2D<float> counts; // error: E60762 r32ui
[format("r32i")] RWTexture2D<uint> signs[2]; // error: E60762 r32i
[format("r64ui")] RWTexture2D<uint> wide; // error: E60762 r64ui
[format("rgba8")] RWTexture2D<half4> fine;
[format("rgba8")] RWTexture2D<int4> unused;

[numthreads(1, 1, 1)]
void main(uint2 p : SV_DispatchThreadID) { counts[p] = float(signs[1][p] + wide[p]) + fine[p].x; }

// image: canvas 2 1  1 2 3 4  5 6 7 8
RWTexture2D<float4> canvas;

void double_(inout float4 color) { color *= 2; }

[numthreads(1, 1, 1)]
void run()
{
    uint2 size;
    canvas.GetDimensions(size.x, size.y);
    canvas[uint2(0, 0)] += canvas.Load(int2(size.x - 1, 0));
    canvas[uint2(0, 0)].y = -1;
    double_(canvas[uint2(1, 0)]);
}
// expect: canvas float 6 -1 10 12  10 12 14 16

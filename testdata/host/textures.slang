// exit: 134
// stderr: too few texels
import std;

Sampler2D<float4> mipped;
TextureCube<float> cube;
Texture1DArray<int2> rows;
Buffer<float2> pairs;
RWTexture3D<float2> volume;
SamplerState nearest;
RWStructuredBuffer<float> result;

[numthreads(1, 1, 1)]
void read()
{
    result[0] = mipped.SampleLevel(float2(0.25, 0.25), 0.5).r;
    result[1] = mipped.SampleLevel(float2(2, 2), 0).g;
    result[2] = cube.SampleLevel(nearest, float3(0, -1, 0), 0);
    result[3] = rows[uint2(1, 2)].y;
    result[4] = pairs[1].x;
    volume[uint3(0, 1, 1)] = float2(0.5, 2);
}

void main()
{
    uint8_t4 levels[5] = { uint8_t4(255), {}, {}, {}, uint8_t4(51) };
    float faces[] = { 0, 1, 2, 3, 4, 5 };
    int16_t2 numbers[6];
    numbers[5].y = -7;
    float2 floats[] = { { 1, 2 }, { 3, 4 } };
    List<half2> cells;
    cells.resize(4);
    float result[5];
    for (int depth = 2; depth <= 3; depth++)
    {
        dispatch(read, 1, mipped = { levels, int2(2), PackedFormat.None, 2, { Filter.Linear, AddressMode.ClampToBorder, float4(1) } },
            cube = { faces, int2(1) }, nearest = { Filter.Nearest }, rows = { numbers, int2(2, 3) }, pairs = { floats, 2 },
            volume = { cells, int3(1, 2, depth) }, result = result);
        printf("%.2f %g %g %g %g; %g\n", result[0], result[1], result[2], result[3], result[4], float2(cells[3]));
    }
}

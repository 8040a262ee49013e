// Column-major matrices with no padding, which a CPU kernel reads as a GPU does.
// flags: -fvk-use-scalar-layout
// buffer: data float 1 4 2 5 3 6   float 1 3 2 4   float 0*6 0*4
// buffer: result float 0*3
// expect: result float 15 2 5
// expect: data float 1 4 2 5 3 6   float 1 7 2 8   float 1 4 2 5 3 6 float 1 3 2 4
struct Data
{
    float2x3 floats;
    float2x2 square;
    [noinline] float sum(int row) { return floats[row].x + floats[row].y + floats[row].z; }
}

RWStructuredBuffer<Data> data;
RWStructuredBuffer<float> result;

[noinline] void put(inout float2 row, float2 value) { row = value; }
[noinline] float at(Data d, int row, int column) { return d.floats[row][column]; }

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    let one = id.x + 1;
    result[0] = data[0].sum(one);
    result[1] = data[0].square[0][one];
    data[one] = data[0];
    Data local = data[one];
    result[2] = at(local, one, one);
    put(data[0].square[one], float2(7, 8));
}

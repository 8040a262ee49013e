// Matrices in both orders, of floats, integers and bools and of one row or column, whole and by rows and elements.
// As with slangc, integers and bools lie by rows in any case.
// only: vulkan
// buffer: data float 1 4 2 5 3 6 0 0   1 2 3 0 4 5 6 0   int 1 2 3 4   1 1 0 1   float 7 8 9 0   7 8 9 0
// buffer: result float 0*12
// expect: result float 4 5 6 4 5 6 2 3 1 9 8 21
// expect: data float 1 10 2 20 3 30 0 0   1 2 3 0 4 -5 6 0   int 1 2 7 8   1 0 0 1   float 7 8 9 0   7 8 9 0
struct Data
{
    column_major float2x3 byColumns;
    row_major float2x3 byRows;
    column_major int2x2 ints;
    column_major bool2x2 flags;
    column_major float1x3 wide;
    column_major float3x1 tall;
}

RWStructuredBuffer<Data> data;
RWStructuredBuffer<float> result;

[noinline] void put(inout int2 row, int2 value) { row = value; }

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    let one = id.x + 1;
    for (int i = 0; i < 3; i++)
    {
        result[i] = data[0].byColumns[one][i];
        result[3 + i] = data[0].byRows[one][i];
    }
    let whole = data[0];
    result[6] = whole.ints[0][1];
    result[7] = data[0].ints[one].x;
    result[8] = whole.flags[0][1] && !whole.flags[1][0] ? 1 : 0;
    result[9] = data[0].wide[0][one + 1];
    result[10] = data[0].tall[one][0];
    result[11] = dot(mul(whole.byColumns, float3(1)), float2(1));

    data[0].byColumns[one] = float3(10, 20, 30);
    data[0].byRows[one][one] = -5;
    put(data[0].ints[one], int2(7, 8));
    data[0].flags[0][one] = false;
}

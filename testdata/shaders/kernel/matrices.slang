// Matrices in the host's memory are column-major unless something says otherwise.
// buffer: pairs float 1 2 3 4 5 6 1 2 3 4 5 6
// buffer: rows float 1 2 3 4
// buffer: result float 0*8
// expect: result float 3 2 2 2 4 6 2 14
// expect: pairs float 1 20 3 40 5 60 1 2 3 4 5 6

struct Pair
{
    float2x3 columns;
    row_major float3x2 rows;
}

RWStructuredBuffer<Pair, ScalarDataLayout> pairs;
StructuredBuffer<row_major float2x2> rows;
RWStructuredBuffer<float> result;

[noinline] void scale(inout float3 row) { row *= 10; }

[shader("compute")]
[numthreads(1, 1, 1)]
void run(uint id : SV_DispatchThreadID)
{
    result[0] = pairs[id].columns[id][id + 1];
    result[1] = pairs[id].rows[id][id + 1];
    result[2] = rows[id][0][1];
    let copy = pairs[id];
    for (int i = 0; i < 3; i++)
        result[3 + i] = copy.columns[1][i];
    result[6] = copy.rows[0].y;
    result[7] = mul(rows[id], float2(2, 2)).y;
    scale(pairs[id].columns[1]);
}

// Types that SPIR-V lacks, as values, arguments, statics and tables.
// buffer: numbers int 2 3
// buffer: results int 0*12
// expect: results int 13 -7 1 0 9 12 8 30 3 1 7 5
StructuredBuffer<int> numbers;
RWStructuredBuffer<int> results;

struct Nothing {}
struct Mixed { Nothing nothing; vector<int, 1> one; int none[0]; bool2x2 flags; }

static const int2x3 table = { 1, 2, 3, 4, 5, 6 };
static const vector<int, 1> singles[2] = { vector<int, 1>(7), vector<int, 1>(8) };
static float1x3 row = { 1, 2, 3 };

[noinline] int2x3 scaled(int2x3 m, Nothing nothing, int by) { return m * by + 1; }
[noinline] void bump(inout Mixed mixed) { mixed.one[0]++; mixed.flags = !mixed.flags; }

[shader("compute")]
[numthreads(1, 1, 1)]
void compute()
{
    let two = numbers[0];
    let three = numbers[1];
    Mixed mixed = {};
    let m = scaled(table, mixed.nothing, two);
    results[0] = m[two - 1][two];
    results[1] = (-m)[0][two];
    results[2] = int(any(m > 12));
    results[3] = int(all(m > 3));
    results[4] = select(m % 3 == 0, m, int2x3(0))[1][0];
    row *= two;
    results[5] = int(mul(row, float3(1))[0]);
    results[6] = singles[two - 1].x;
    results[7] = int((float2x2(1, 2, 3, 4) * three + float2x2(9) * two)[1][1]);
    mixed.one = two;
    bump(mixed);
    results[8] = mixed.one.x;
    results[9] = int(mixed.flags[1][two - 2]);
    results[10] = int(transpose(matrix<float, 3, 1>(5, 6, 7))[0][two]);
    results[11] = (three > two ? table : m)[1][1];
}

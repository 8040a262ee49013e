// Buffers chosen at run time: by a select, in a loop, through a struct, a static, an array and a function's result.
// buffer: a int 1 2
// buffer: b int 10 20
// buffer: c int 100 200
// buffer: pick int 0 1 2
// buffer: result int 0*9
// expect: result int 10 1 212 20 200 222 2 100 21
StructuredBuffer<int> a, b, c, pick;
RWStructuredBuffer<int> result;

struct Cursor
{
    StructuredBuffer<int> data;
    int at;
    int read() { return data[at]; }
    [mutating] void retarget(StructuredBuffer<int> to) { data = to; }
}

static StructuredBuffer<int> current;

[noinline] StructuredBuffer<int> choose(int i)
{
    if (i == 0)
        return a;
    return i == 1 ? b : c;
}

[noinline] int readCurrent() { return current[1]; }
[noinline] void exchange(inout StructuredBuffer<int> x, inout StructuredBuffer<int> y) { let old = x; x = y; y = old; }

[numthreads(1, 1, 1)]
void computeMain()
{
    result[0] = (pick[1] != 0 ? b : a)[0];
    result[1] = choose(pick[0])[0];

    Cursor cursor = { a, 1 };
    int sum = 0;
    for (int i = 0; i <= pick[2]; i++)
    {
        sum += cursor.read();
        cursor.retarget(choose(i + 1));
        cursor.at = i;
    }
    result[2] = sum;

    current = b;
    result[3] = readCurrent();
    current = c;
    result[4] = readCurrent();

    StructuredBuffer<int> all[3] = { a, b, c };
    sum = 0;
    for (int i = 0; i <= pick[2]; i++)
        sum += all[i][1];
    result[5] = sum;

    var x = c;
    var y = a;
    exchange(x, y);
    result[6] = x[1];
    result[7] = y[0];

    uint count, stride;
    choose(pick[1]).GetDimensions(count, stride);
    result[8] = 17 + stride;
}

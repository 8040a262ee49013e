// Pointers that are no addresses on a GPU: into groupshared memory, a buffer and local variables.
// buffer: data int 1 2 3 4
// buffer: result int 0*7
// expect: result int 10 7 5 1 30 6 24
// no-spirv: PhysicalStorageBuffer|VariablePointers
RWStructuredBuffer<int> data, result;
groupshared int tile[4];

struct Range { int* first; int count; }

[noinline] int total(Range r)
{
    int sum = 0;
    for (int* p = r.first; p != r.first + r.count; p++)
        sum += *p;
    return sum;
}

[noinline] void set(int* p, int value) { *p = value; }

[noinline] int next(int* p) { return p[1]; }

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    for (int i = 0; i < 4; i++)
        set(&tile[0] + i, data[i]);
    result[0] = total({ &tile[id.x], 4 });
    result[1] = total({ &data[2], 2 });

    int x = 1, y = 2;
    int* chosen = id.x == 0 ? &y : &x;
    *chosen = 5;
    result[2] = y;
    result[3] = x;

    int values[3] = { 10, 20, 30 };
    int* last = nullptr;
    for (int i = 0; i < data[2]; i++)
        last = &values[i];
    result[4] = last != nullptr ? *last : -1;

    let add = [&](int n) => { x += n; };
    add(2);
    add(3);
    result[5] = x;
    result[6] = total({ &values[0], 0 }) + (&tile[1])[2] + next(&values[id.x]);
}

// Each thread starts with its own static variables, built in the order written, and destroys them last.
// buffer: seed int 5
// buffer: result int 0*6
// expect: result int 11 307 21 11 307 21

StructuredBuffer<int> seed;
RWStructuredBuffer<int> result;

struct Report
{
    int slot = 0;
    __deinit() { result[slot] = total + table[1]; }
}

static int base = seed[0];
static int total = base * 2;
static int table[3] = { 7, 8, 9 };
static Report report;

int next()
{
    static int calls = 100;
    return calls++;
}

[shader("compute")]
[numthreads(2, 1, 1)]
void run(uint id : SV_DispatchThreadID)
{
    report.slot = id * 3 + 2;
    result[id * 3] = ++total;
    table[seed[0] - 4] += 2;
    result[id * 3 + 1] = next() + next() + next() + base - 1;
}

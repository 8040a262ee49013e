// Parts of variables, statics, groupshared memory and buffers as arguments of calls that stay calls.
// buffer: data int 1 2 3 4 5 6 7 8
// buffer: result int 0*6
// expect: result int 6 2 10 8 3 42
// expect: data int 1 2 3 4 5 6 8 9
struct Pair { int x, y; [noinline] [mutating] void bump() { x++; y++; } }
struct Big { Pair pairs[64]; [noinline] [mutating] void set(int i, int v) { pairs[i].x = v; pairs[i].y = 0; pairs[i].bump(); } }
struct Outer { int tag; Big big; Pair pair; }

RWStructuredBuffer<Pair> data;
RWStructuredBuffer<int> result;
static Pair counted = { 1, 1 };
groupshared Pair shared[2];

[noinline] void both(__ref int x, __ref int y) { x = 1; y = 2; x += y - 1; }

struct Slots
{
    int low, high;
    __subscript(int i) -> int
    {
        ref { if (i == 0) return low; return high; }
    }
}

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    Outer outer;
    outer.big.set(id.x + 3, 5);
    result[0] = outer.big.pairs[3].x;
    counted.bump();
    result[1] = counted.y;
    shared[id.x] = { 9, 0 };
    shared[id.x].bump();
    result[2] = shared[0].x;
    data[id.x + 3].bump();
    result[3] = data[3].x;
    both(outer.pair.x, outer.pair.x);
    result[4] = outer.pair.x;
    Slots slots = { 0, 0 };
    slots[id.x + 1] = 42;
    result[5] = slots.high + slots.low;
}

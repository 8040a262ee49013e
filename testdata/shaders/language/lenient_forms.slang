// Forms that slangc accepts, though its manual does not say so.
// buffer: data int 3 0*7
// expect: data int 3 3 5 0 1 0 9 3
RWStructuredBuffer<int> data;

typedef int Count typedef int2 Pair

struct Id { Count value; }
struct Slot { Id id; int uses = 5; }

__intrinsic_op(cmpGT) vector<bool, N> exceeds<T, let N : int>(vector<T, N> x, vector<T, N> y);
__intrinsic_op(mul) int times(int x, int y);

[numthreads(1, 1, 1)]
void run()
{
    let slot = Slot(data[0]);
    data[1] = slot.id.value;
    data[2] = slot.uses;
    data[3] = Slot(0).id.value;
    let above = exceeds(Pair(data[0], 1), Pair(2, 2));
    data[4] = int(above.x);
    data[5] = int(above.y);
    data[6] = times(data[0], 3);
    data[7] = Slot(slot).id.value;
}

import std;

class Counter { int count; }

[numthreads(4, 1, 1)]
void fill(uint id : SV_DispatchThreadID, uniform RWStructuredBuffer<int> row, uniform int value) { row[id] += value; }

void main()
{
    List<int> grid;
    grid.resize(13 * 44);
    parallelFor(13, [&](int y) =>
    {
        parallelFor(44, [&](int64_t x) => { grid[44 * y + x] += int(x); });
        dispatch(fill, 11, row = grid.mutableSpan().slice(44 * y, 44 * y + 44), value = y);
    });
    int sum = 0;
    for (let x in grid) sum += x;
    printf("%d\n", sum);

    let names = Mutex<List<String>>();
    let counter = new Counter();
    parallelFor(256, [&](uint8_t i) =>
    {
        let shared = counter;
        InterlockedAdd(shared.count, 1);
        names.lock().value.push(String(int(i)) + " is long enough to allocate");
    });
    printf("%d %d\n", counter.count, int(names.lock().value.count));

    parallelFor(0, (int i) => { printf("never\n"); });
    parallelFor(-1, (int i) => { printf("never\n"); });

    // Several threads at once.
    int sums[3];
    {
        let all = sums.mutableSpan();
        ThreadGroup group;
        for (int t = 0; t < 3; t++) group.spawn(() => { parallelFor(100, (int i) => { InterlockedAdd(all[t], i); }); });
    }
    printf("%d %d %d\n", sums[0], sums[1], sums[2]);
}

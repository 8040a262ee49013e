// Bodies that run in lanes give what a plain loop does, and those that would not work there stay scalar.
import std;

int steps(int n)
{
    int count = 0;
    for (; n > 1; count++) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    return count;
}

void main()
{
    List<int> lengths;
    lengths.resize(1003);
    List<float> weights;
    for (int i = 0; i < 5; i++) weights.push(1.0 / (i + 1));
    let length = [&](int i) =>
    {
        var sum = 0.0;
        for (let weight in weights) sum += weight * i;
        return steps(i) + int(sum);
    };
    parallelFor(lengths.count, [&](int i) => { if (i % 7 != 3) lengths[i] = length(i); });
    int wrong = 0;
    for (int i = 0; i < lengths.count; i++) wrong += int(lengths[i] != (i % 7 != 3 ? length(i) : 0));

    int lock = 0, total = 0;
    parallelFor(1003, [&](int i) =>
    {
        for (int held = 1; held != 0;) InterlockedCompareExchange(lock, 0, 1, held);
        InterlockedAdd(total, i);
        InterlockedAdd(lock, -1);
    });
    printf("%d wrong, %d\n", wrong, total);
}

// A value that was loaded or stored is not reused once another name may have written it.

import std;

struct Counter { int64_t count; Ptr<int64_t> cursor; }
struct Halves { int low; int high; }

[noinline] int64_t throughCursor(inout Counter counter)
{
    let before = counter.count;
    *counter.cursor += 5;
    return counter.count - before;
}

[noinline] int throughCast(Ptr<Halves> halves, Ptr<int64_t> whole)
{
    halves->low = 1;
    *whole = 2;
    return halves->low;
}

[noinline] int twoViews(Ptr<int> number, Ptr<float> real)
{
    *number = 0;
    *real = 1.0;
    return *number;
}

void main()
{
    Counter counter = { 1, nullptr };
    counter.cursor = &counter.count;
    printf("%lld\n", throughCursor(counter));

    Halves halves = { 0, 0 };
    printf("%d\n", throughCast(&halves, (Ptr<int64_t>)&halves));

    let storage = allocate<int>(1);
    printf("%x\n", twoViews(storage, (Ptr<float>)storage));
    deallocate(storage);

    List<int> xs = { 1, 2 };
    int sum = 0;
    for (int64_t i = 0; i < xs.count; i++)
    {
        if (xs.count < 6) xs.push(xs[i] * 10);
        sum += xs[i];
    }
    printf("%d\n", sum);
}

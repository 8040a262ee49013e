import std;
#include "noisy.h"

int sum<A : IArray<int>>(A values)
{
    int total = 0;
    for (int i = 0; i < values.getCount(); i++) total += values[i];
    return total;
}

void setFirst<A : IRWArray<int>>(inout A values) { values[0] = 10; }

Span<int> tail(Span<int> values) { return values.slice(1, values.count); }

void main()
{
    List<int> list = { 1, 2, 3 };
    setFirst(list);
    printf("%d %d\n", sum(list), sum(list.span()));
    let writable = list.mutableSpan();
    writable[1] = 7;
    for (inout value in writable.slice(1, 3)) value++;
    show(writable.span());
    show(tail(tail(tail(list.span()))));

    int array[3] = { 4, 5, 6 };
    array.mutableSpan()[0] = 9;
    show(array.span());
    let frozen = array;
    show(tail(frozen.span()));
    Span<int> empty;
    printf("%d %d\n", empty.isEmpty, Span<int>(&array[1], 2)[1]);

    List<Unique> owners = { Unique(1), Unique(2) };
    owners.mutableSpan()[0] = Unique(3);
    showIds(owners.span());
}

import std;
#include "noisy.h"

void main()
{
    List<int> numbers = { 5, 3, 8, 3, 1 };
    printf("%d %lld %d\n", numbers.isSorted(), numbers.indexOf(3).value, numbers.contains(4));
    numbers.sort();
    show(numbers);
    printf("%d %lld %lld\n", numbers.isSorted(), numbers.lowerBound(3), numbers.upperBound(3));
    printf("%lld %d %d\n", numbers.binarySearch(8).value, numbers.binarySearch(4).hasValue, numbers.binarySearch(9).hasValue);
    printf("%lld\n", numbers.span().findIndex((int x) => x > 3).value);
    numbers.mutableSpan().slice(1, 5).sort((int a, int b) => a > b);
    show(numbers);

    int array[3] = { 2, 3, 1 };
    array.mutableSpan().stableSort();
    show(array.span());

    var words = "pear fig apple".split();
    words.sort();
    printf("%s %d\n", words.join(" "), words.contains("fig"));

    List<Unique> owners = { Unique(21), Unique(12), Unique(11), Unique(22) };
    int calls = 0;
    owners.stableSort([&](Unique a, Unique b) => { calls++; return a.id % 10 < b.id % 10; });
    showIds(owners.span());
    owners.sort((Unique a, Unique b) => a.id < b.id);
    printf("%d\n", calls > 0);
}

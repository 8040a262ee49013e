import std;

struct Nothing {}

void main()
{
    List<int> numbers;
    printf("%lld %d\n", numbers.count, int(numbers.data == nullptr));

    for (int i = 0; i < 1000; i++) numbers.push(i);
    int sum = 0;
    for (let n in numbers) sum += n;
    printf("%lld %d %d %d\n", numbers.count, sum, numbers.pop(), numbers.pop());

    // Growing again must not bring back the old values.
    numbers.resize(2);
    numbers.resize(4);
    let last = numbers.pop();
    printf("%lld %d %d %d\n", numbers.count, numbers[1], numbers[2], last);

    let storage = numbers.data;
    numbers.clear();
    printf("%lld %d\n", numbers.count, int(numbers.data == storage));

    List<Nothing> nothings;
    nothings.reserve(100);
    let reserved = nothings.data;
    for (int i = 0; i < 100; i++) nothings.push(Nothing());
    let moved = __move(nothings);
    printf("%d %d\n", int(moved.data == reserved), int(moved.count == 100));

    List<int> listed = { 1, 2, 3 };
    for (inout n in listed) n *= 2;
    for (let n in listed) printf("%d ", n);
    printf("\n");

    List<List<String>> nested = { { "a" }, { "b", "c" } };
    printf("%s %lld\n", nested[1][0], nested[1].count);
}

// Tuples: elements, swizzles, concatenation and lexicographic order.

Tuple<int, int> divide(int a, int b) { return makeTuple(a / b, a % b); }
Tuple<B, A> flipped<A, B>(Tuple<A, B> pair) { return pair._1_0; }
void increment(inout int x) { x++; }
struct Record { Tuple<int, Tuple<bool, float2>> data; }
int weigh(int a, int b, int c) { return a * 100 + b * 10 + c; }
int spread<each T>(Tuple<T> items) { return countof(items); }

void main()
{
    var result = divide(17, 5);
    printf("%d %d\n", result._0, result._1);
    increment(result._1);
    result._0 *= 3;
    printf("%d %d\n", result._0, result._1);
    result._1_0 = result;
    printf("%d %d\n", result._0, result._1);
    let mixed = flipped(Tuple<int, float>(1, 2.5));
    printf("%.1f %d\n", mixed._0, mixed._1);
    let joined = concat(result, mixed);
    printf("%d %.1f %d %d\n", countof(joined), joined._2, joined._3_3_0._2, spread(joined));
    Record record = { makeTuple(1, makeTuple(true, float2(3, 4))) };
    record.data._1._1.y += 1;
    printf("%d %.0f\n", int(record.data._1._0), record.data._1._1.y);
    printf("%d %d\n", int(makeTuple(1, 9) < makeTuple(2, 0)), int(makeTuple(1, 9) < makeTuple(1, 2)));
    printf("%d %d\n", int(result == makeTuple(3, 9)), int(result >= divide(7, 2)));
    printf("%d %d\n", countof(Tuple<>), sizeof(Tuple<uint8_t, int>));
}

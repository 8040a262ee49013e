// Generic arguments are inferred from nested types, conformances and several arguments at once.

interface IProducer<T> { T produce(); }
struct Seven : IProducer<int> { int produce() { return 7; } }
struct Box<T> { T content; }
T larger<T : IComparable>(T a, T b) { return a > b ? a : b; }
T unbox<T>(Box<Box<T>> box) { return box.content.content; }
T orElse<T>(Optional<T> maybe, T fallback) { return maybe.hasValue ? maybe.value : fallback; }
T corner<T, int R, int C>(T grid[R][C]) { return grid[R - 1][C - 1]; }
B second<A, B>(Tuple<A, B> pair) { return pair._1; }
T produced<T, S : IProducer<T>>(S source) { return source.produce(); }
R cast<R : __BuiltinArithmeticType, T : __BuiltinIntegerType>(T x) { return R(x.toInt()); }
void exchange<T>(inout T a, inout T b) { T old = a; a = b; b = old; }
void fetch<T>(Box<T> box, out T into) { into = box.content; }
int bytes<T>(T a, T b) { return sizeof(T); }
int kind<T>(T x) { return 0; }
int kind<T>(Box<T> x) { return 1; }
int kind(Box<int> x) { return 2; }

void main()
{
    printf("%d %.1f\n", larger(2, 3), larger(2, 2.5));
    Box<Box<int>> nested = { { 5 } };
    printf("%d\n", unbox(nested));
    Optional<int> nothing = none;
    printf("%d\n", orElse(nothing, 4));
    int grid[2][3] = { { 1, 2, 3 }, { 4, 5, 6 } };
    printf("%d %.1f\n", corner(grid), second(makeTuple(1, 2.5)));
    printf("%d\n", produced(Seven()));
    printf("%.1f\n", cast<float>(3));
    exchange(grid[0], grid[1]);
    fetch(nested.content, grid[1][1]);
    printf("%d %d\n", grid[0][0], grid[1][1]);
    printf("%d %d %d\n", bytes(int8_t(1), int16_t(1)), bytes(1.0f, 1.0l), bytes(1.0, float3(1)));
    printf("%d %d\n", kind(1), kind(nested.content));
}

// Generic code over the core interfaces, with built-in and user types.

struct Cents : IArithmetic
{
    int amount;

    __init(int val) { amount = val; }
    __init(This other) { amount = other.amount; }
    bool equals(This other) { return amount == other.amount; }
    bool lessThan(This other) { return amount < other.amount; }
    bool lessThanOrEquals(This other) { return amount <= other.amount; }
    This add(This other) { return Cents(amount + other.amount); }
    This sub(This other) { return Cents(amount - other.amount); }
    This mul(This other) { return Cents(amount * other.amount); }
    This div(This other) { return Cents(amount / other.amount); }
    This mod(This other) { return Cents(amount % other.amount); }
    This neg() { return Cents(-amount); }
}

enum Level { Low = -1, High = 2 }

T polynomial<T : IArithmetic>(T x)
{
    T sum = -x * x + T(100) / x - x % T(3);
    sum += T(1);
    return sum;
}

void compare<T : IComparable>(T a, T b)
{
    printf("%d%d%d%d%d%d\n", int(a == b), int(a != b), int(a < b), int(a <= b), int(a > b), int(a >= b));
}

T scramble<T : ILogical>(T a, T b) { return ((a & b) << 4 | (a ^ b) >> 1) & ~b; }
T halve<T : IFloat>(T x) { return x.scale(0.25) + x * T(0.25); }
int64_t widen<T : IInteger>(T x) { return x.toInt64() + x.toInt() + T(1).toInt64(); }

T total<T : IArithmetic, A : IArray<T>>(A values)
{
    T sum = T(0);
    for (int i = 0; i < values.getCount(); i++) sum += values[i];
    return sum;
}

void fill<T, A : IRWArray<T>>(inout A values, T value)
{
    for (int i = 0; i < values.getCount(); i++) values[i] = value;
}

int applyTwice<F : IFunc<int, int>>(F f, int x) { return f(f(x)); }

struct Counter : IMutatingFunc<int, int>
{
    int sum;
    [mutating] int operator()(int x) { sum += x; return sum; }
}

int feed<F : IMutatingFunc<int, int>>(inout F f) { f(1); return f(2); }

void main()
{
    printf("%d %g %g %d\n", polynomial(5), polynomial(4.0), polynomial(float2(4, 5)).y, polynomial(Cents(5)).amount);
    printf("%d %d\n", min(Cents(3), Cents(4)).amount, max(Cents(3), Cents(4)).amount);
    compare(1, 2);
    compare(2.5, 2.5);
    compare(true, false);
    compare(Cents(2), Cents(1));
    compare(Level.Low, Level.High);
    compare(float2(1, 5), float2(2, 3));
    compare(int2(1, 5), int2(1, 3));
    printf("%d %d\n", scramble(13, 6), scramble(int2(13, 7), int2(6, 1)).y);
    printf("%g %g %g\n", halve(3.0), halve(float2(1, 5)).y, halve(float2x2(1, 2, 3, 4))[1][1]);
    printf("%lld %lld\n", widen(int8_t(-3)), widen(7ull));

    int numbers[3] = { 1, 2, 3 };
    printf("%d %g %g\n", total<int>(numbers), total<float>(float3(1, 2, 4)), total<float2>(float2x2(1, 2, 3, 4)).y);
    var v = float3(0);
    fill(numbers, 7);
    fill(v, 1.5);
    printf("%d %g\n", numbers[2], v.z);

    var counter = Counter(10);
    printf("%d %d\n", applyTwice((int x) => x * 3, 2), feed(counter));
}

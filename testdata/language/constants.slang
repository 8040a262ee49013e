// Constant expressions in array lengths, generic arguments, case labels and static_assert.

static const int later = base * 2;
static const int base = (1 << 4) - 10 / 3;
static const uint wrapped = 0u - 1u;
static const bool wide = sizeof(int*) == 8 && !(base < 0);
static const int table[] = { 1, base, later };
static const float2 half2_ = float2(1, 3) / 2;
enum Slot { First = base, Second, Count = Second + 1 }
struct Limits { static const int most = wide ? later + 1 : 0; int value; }
struct Number<int N> { static const int value = N; }
struct Square<int N> { static const int value = Number<N * N>.value; }
static int calls = 0;
int compute() { return ++calls * base; }
static int computed = compute();
static int dependent = computed + 1;

int checked<T, int N>()
{
    static_assert(sizeof(T) * N <= 16, "too large");
    return N;
}

int name(int x)
{
    switch (x)
    {
    case base:
        return 1;
    case Limits.most:
        return 2;
    case Square<3>.value:
        return 3;
    }
    return 0;
}

void main()
{
    static_assert(later == 26 && wrapped >> 31 == 1, "arithmetic");
    static_assert(int(uint8_t(base * 20)) == 4, "narrowing");
    static_assert(-7 / 2 == -3 && -7 % 2 == -1 && (-8 >> 1) == -4, "signs");
    const int local = base % 5;
    int a[local + 1] = {};
    int b[int(Slot.Count)] = {};
    printf("%d %d %d\n", a.getCount(), b.getCount(), Square<Square<local>.value>.value);
    printf("%d %d %d %d\n", name(13), name(27), name(9), name(0));
    printf("%d %.1f %d\n", table[2], half2_.y, checked<float, 4>());
    printf("%d %d %d\n", computed, dependent, calls);
}

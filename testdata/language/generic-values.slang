// Value parameters: arithmetic in types, inference, defaults, and bool and enum arguments.

enum Order { Up, Down }

Array<T, N + M> join<T, let N : int, let M : int>(T a[N], T b[M])
{
    Array<T, M + N> result;
    for (int i = 0; i < N; i++) { result[i] = a[i]; }
    for (int i = 0; i < M; i++) { result[N + i] = b[i]; }
    return result;
}

struct Grid<int W, int H = W * 2>
{
    static const int cells = W * H;
    int data[cells];
    Grid<H, W> turned() { return {}; }
    int width() { return W; }
}

int pick<Order order, bool doubled = false>(int a, int b)
{
    int chosen = order == Order.Up ? a : b;
    return doubled ? chosen * 2 : chosen;
}

vector<T, N + 1> extend<T : __BuiltinArithmeticType, let N : int>(vector<T, N> v, T last)
{
    vector<T, N + 1> result;
    for (int i = 0; i < N; i++) { result[i] = v[i]; }
    result[N] = last;
    return result;
}

struct Mask<let Bits : uint> { static const uint value = (1u << Bits) - 1; }
int cellsOf<int R, int C>(matrix<float, R, C> m) { return R * 10 + C; }

void main()
{
    int a[] = { 1, 2 };
    int b[] = { 3, 4, 5 };
    int all[7] = join(join(a, b), a);
    printf("%d %d %d\n", all.getCount(), all[4], all[6]);
    Grid<3> grid = {};
    Grid<6, 3> turned = grid.turned();
    printf("%d %d %d\n", Grid<3>.cells, turned.width(), grid.data.getCount());
    printf("%d %d\n", pick<Order.Up>(1, 2), pick<Order.Down, true>(1, 2));
    printf("%d\n", pick<Order.Down, (3 > 2)>(1, 5));
    int4 v = extend(extend(int2(1, 2), 3), 4);
    printf("%d %d\n", v.z, v.w);
    printf("%u %u\n", Mask<4>.value, Mask<Mask<3>.value>.value);
    printf("%d\n", cellsOf(float2x3(0)));
}

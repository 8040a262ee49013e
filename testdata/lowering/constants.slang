// Only the live branch of a constant condition is lowered, and constants are ready before their users.
int noisy(int x) { printf("computing %d\n", x); return x; }
static const int table[3] = { 1, 2, 3 };
struct Scaled<let N : int> { static const int value = noisy(N); }
static int early = Scaled<4>.value + 1;

int share<let N : int>(int total)
{
    if (N == 0) return 0;
    static_assert(N != 0, "the branch above leaves");
    return total / N;
}

int larger(int a, int b) { if (a > b) return a; return b; }
static const int2 corner = int2(1, 2) * 4;

int counter() { static int calls = table[1]; return calls++; }
int applied(functype(int) -> int f) { return f(3); }

void main()
{
    static_assert(table[2] == 3, "folded");
    int pair[2];
    static_assert(corner.y == 8 && pair.getCount() == larger(1, 2), "folded through calls");
    printf("%d %d %d\n", share<0>(8), share<2>(8), early);
    counter();
    printf("%d %d\n", counter(), applied(share<3>));
}

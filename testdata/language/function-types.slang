// Functions and lambdas as 'functype' values, with parameter directions kept.

typealias Binary = functype(int, int) -> int;
int add(int a, int b) { return a + b; }
int larger<T>(int a, int b) { return a > b ? a : b; }
int half_(int x) { return x / 2; }
float half_(float x) { return x / 2; }
void bump(inout int x) { x++; }
void split(int x, out int tens, out int ones) { tens = x / 10; ones = x % 10; }
struct Math { static int multiply(int a, int b) { return a * b; } }
int fold(Binary f, int a, int b, int c) { return f(f(a, b), c); }
int forward(Binary f) { return fold(f, 2, 3, 4); }
float applyFloat(functype(float) -> float f) { return f(5); }
R apply<A, R>(functype(A) -> R f, A x) { return f(x); }

void repeat(functype(inout int) -> void f, int times, inout int x)
{
    for (int i = 0; i < times; i++) { f(x); }
}

int swapped(functype(int, out int, out int) -> void f, int x)
{
    int a, b;
    f(x, a, b);
    return b * 10 + a;
}

bool isOdd(int x) { return x % 2 == 1; }

void main()
{
    printf("%d %d %d\n", forward(add), forward(Math.multiply), forward(larger<float>));
    printf("%d\n", forward((int a, int b) => a * 10 + b));
    printf("%.1f\n", applyFloat(half_));
    printf("%d %.1f\n", int(apply(isOdd, 3)), apply((int x) => float(x) / 4, 2));
    int n = 1;
    repeat(bump, 3, n);
    repeat((inout int x) => { x *= 2; }, 2, n);
    printf("%d %d\n", n, swapped(split, 47));
}

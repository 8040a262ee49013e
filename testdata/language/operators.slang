// User-defined operators, precedence, short circuits and order of evaluation.

struct Fraction { int top; int bottom; }
Fraction operator+(Fraction a, Fraction b) { return { a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom }; }
Fraction operator*(Fraction a, int k) { return { a.top * k, a.bottom }; }
Fraction operator*(int k, Fraction a) { return a * k; }
Fraction operator-(Fraction a) { return -1 * a; }
Fraction operator~(Fraction a) { return { a.bottom, a.top }; }
bool operator!(Fraction a) { return a.top == 0; }
bool operator<(Fraction a, Fraction b) { return a.top * b.bottom < b.top * a.bottom; }
void operator+=(inout Fraction a, Fraction b) { a = a + b; }
struct Pair<T> { T a; T b; }
Pair<T> operator+<T : IArithmetic>(Pair<T> x, Pair<T> y) { return { x.a + y.a, x.b + y.b }; }

struct Line
{
    int slope;
    int operator()(int x) { return slope * x; }
    int operator()(int x, int offset) { return this(x) + offset; }
}

struct Version : IComparable
{
    int number;
    bool equals(This other) { return number == other.number; }
    bool lessThan(This other) { return number < other.number; }
    bool lessThanOrEquals(This other) { return number <= other.number; }
}

int noisy(int x)
{
    printf("%d ", x);
    return x;
}

void main()
{
    Fraction third = { 1, 3 };
    var sum = -third + 2 * ~third;
    printf("%d/%d\n", sum.top, sum.bottom);
    sum += third;
    printf("%d/%d %d %d\n", sum.top, sum.bottom, int(third < sum), int(!sum));
    Pair<float> p = { 1, 2.25 };
    let line = Line(3);
    printf("%.1f %d %d\n", (p + p).b, line(2, 1), line.operator()(5));
    printf("%d %d\n", int(Version(2) > Version(1)), int(Version(2) != Version(2)));
    printf("%d %d %d\n", 1 + 2 * 3 << 1, 1 | 6 ^ 3 & 2, 20 - 5 - 3);
    printf("= %d\n", noisy(1) + noisy(2) * noisy(3));
    printf("= %d\n", int(noisy(0) > 0 && noisy(1) > 0 || noisy(2) > 0 || noisy(3) > 0));
    printf("= %d\n", noisy(0) > 0 ? noisy(1) : noisy(2) > 0 ? noisy(3) : noisy(4));
    int a, b;
    a = b = 4;
    a += b *= 2;
    printf("%d %d\n", a, b);
}

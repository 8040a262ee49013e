// Lambdas capture copies, nest, work in generics and methods, and conform to IFunc.

int twice(IFunc<int, int> f, int x) { return f(f(x)); }

T reduce<T, int N, F : IFunc<T, T, T>>(T items[N], F combine)
{
    T result = items[0];
    for (int i = 1; i < N; i++) { result = combine(result, items[i]); }
    return result;
}

T weighted<T : IArithmetic>(T items[3], T weight) { return reduce(items, (T a, T b) => a * weight + b); }

struct Composed<F : IFunc<int, int>, G : IFunc<int, int>> : IFunc<int, int>
{
    F f;
    G g;
    int operator()(int x) { return g(f(x)); }
}

Composed<F, G> compose<F : IFunc<int, int>, G : IFunc<int, int>>(F f, G g) { return { f, g }; }
IFunc<int, int> adder(int amount) { return (int x) => x + amount; }

struct Account
{
    int rate;
    int interest(int x) { return x * rate; }
    int project(int x) { return twice((int v) => interest(v) + this.rate, x); }
}

struct Ticket : IMutatingFunc<int> { int issued; [mutating] int operator()() { return ++issued; } }
int third<F : IMutatingFunc<int>>(inout F f) { f(); f(); return f(); }

void main()
{
    int step = 3;
    let advance = (int x) => x + step;
    step = 100;
    printf("%d %d\n", advance(1), twice(advance, 1));
    int digits[3] = { 1, 2, 3 };
    printf("%d\n", weighted(digits, 10));
    let outer = (int a) =>
    {
        let inner = (int b) => a * b + digits[2] + step;
        if (a < 0) { return 0; }
        return inner(2);
    };
    printf("%d %d\n", outer(5), outer(-5));
    printf("%d\n", compose(advance, compose((int x) => x * x, advance))(1));
    printf("%d %d\n", adder(5)(1), Account(2).project(1));
    Ticket ticket = { 10 };
    printf("%d\n", third(ticket));
    let greet = () => { printf("step %d\n", step); };
    greet();
    printf("%d\n", ((int x) => -x)(4));
}

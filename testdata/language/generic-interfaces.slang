// Interfaces with parameters, several conformances to one of them, and generic requirements.

interface IConvert<T> { T convert(T hint); }

interface IFold<T>
{
    R fold<R, F : IFunc<R, R, T>>(R start, F step);
}

interface IStack<T> : IFold<T>
{
    [mutating] void push(T item);
    static This make();
}

struct Celsius : IConvert<int>, IConvert<float>
{
    float degrees;
    int convert(int hint) { return int(degrees) + hint; }
    float convert(float hint) { return degrees + hint; }
}

struct Stack<T, int N> : IStack<T>
{
    T items[N];
    int count;
    [mutating] void push(T item) { items[count++] = item; }
    static This make() { return {}; }
    R fold<R, F : IFunc<R, R, T>>(R start, F step)
    {
        for (int i = 0; i < count; i++) { start = step(start, items[i]); }
        return start;
    }
}

interface IScaled<let N : int> { vector<int, N> scaled(int by); }
struct Unit<let N : int> : IScaled<N> { vector<int, N> scaled(int by) { return by; } }
T via<T, C : IConvert<T>>(C c, T hint) { return c.convert(hint); }

S filled<T, S : IStack<T>>(T a, T b)
{
    S stack = S.make();
    stack.push(a);
    stack.push(b);
    return stack;
}

int digits(IFold<int> source) { return source.fold(0, (int sum, int x) => sum * 10 + x); }
int last<let N : int>(IScaled<N> s) { return s.scaled(N)[N - 1]; }

void main()
{
    let warm = Celsius(21.5);
    printf("%d %.2f\n", via<int, Celsius>(warm, 1), via<float, Celsius>(warm, 0.25));
    var stack = filled<int, Stack<int, 4>>(1, 2);
    stack.push(3);
    printf("%d\n", digits(stack));
    printf("%.1f\n", stack.fold(0.5, (float sum, int x) => sum + float(x)));
    IConvert<float> erased = warm;
    printf("%.1f\n", erased.convert(1.0));
    printf("%d\n", last<3>(Unit<3>()));
}

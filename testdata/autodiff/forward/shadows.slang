// At 3 each function has the value 9 and the slope 6, by a way on which an old derivative could linger or an owned one be lost.
import std;

static int live = 0;

struct Counted : IDifferentiable
{
    typealias Differential = Counted;
    float value;

    [Differentiable] __init(float x) { value = x; live++; }
    __copy(Counted other) { value = other.value; live++; }
    __deinit() { live--; }
    [Differentiable] static Counted dzero() { return Counted(0); }
    [Differentiable] static Counted dadd(Counted a, Counted b) { return Counted(a.value + b.value); }
}

struct TooLarge {}

[Differentiable] float movedOnOnePath(float x)
{
    var a = Counted(x);
    var b = a;
    b.value *= x;
    if (x > 1) a = __move(b);
    return a.value;
}

[Differentiable] void square(float x, out Counted y) throws TooLarge
{
    if (x > 5) throw TooLarge();
    y = Counted(x * x);
}

[Differentiable] float thrownPastOutput(float x)
{
    var y = Counted(1);
    do
    {
        try square(x, y);
        try square(y.value, y);
    }
    catch (error: TooLarge) { return x * x; }
    return y.value;
}

[Differentiable] float ownedElements(float x)
{
    Counted array[2] = { Counted(x), Counted(x * x) };
    List<Counted> list = { array[1], array[0] };
    list.pop();
    return list[0].value;
}

[Differentiable] float refilled(float x)
{
    List<float> list = { x, x };
    list.clear();
    list.resize(2);
    list[1] = x * x;
    return list[0] + list[1];
}

[Differentiable] float newListEachPass(float x)
{
    float sum = -2;
    for (int i = 0; i < 2; i++)
    {
        List<float> list;
        if (i == 0) list.push(x * x); else list.resize(1, 2.0);
        sum += list[0];
    }
    return sum;
}

[Differentiable] float emptySpanAtFirst(float x)
{
    float array[2] = { x, x * x };
    Span<float> span;
    if (x > 0) span = array.span();
    return span.count > 0 ? span[1] : 0;
}

[Differentiable] float otherPrecisions(float x) { return float(double(half(x)) * x); }

struct Partial : IDifferentiable { no_diff float constant; float varying; }

[Differentiable] float constantField(float x)
{
    Partial p = { x, 2 * x - 3 };
    return p.constant * p.varying;
}

#define SHOW(f)                                                       \
    {                                                                 \
        var x = diffPair(3.0, 1.0);                                   \
        let y = fwd_diff(f)(x);                                       \
        bwd_diff(f)(x, 1.0);                                          \
        printf("%s: %g %g %g, %d live\n", #f, y.p, y.d, x.d, live);   \
    }

void main()
{
    SHOW(movedOnOnePath)
    SHOW(thrownPastOutput)
    SHOW(ownedElements)
    SHOW(refilled)
    SHOW(newListEachPass)
    SHOW(emptySpanAtFirst)
    SHOW(otherPrecisions)
    SHOW(constantField)
}

// Generic code may drop the derivative of an IArray or a functor, until a caller passes one that has a derivative.
import std;

struct Held<A> { A items; }
struct Built<A> { A items; __init(A given) { items = given; } }
static float shared;

[Differentiable] T same<T>(T value) { return value; }

[Differentiable] float made<A : IArray<float>>(A items)
{
    let copy = items;
    Held<A> held = { copy }; // error: E41031 is lost
    return held.items[0];
}

[Differentiable] float assigned<A : IArray<float>>(A items, no_diff A data)
{
    Held<A> held = { data };
    held.items = items; // error: E41031 is lost
    return held.items[0];
}

[Differentiable] float built<A : IArray<float>>(A items) { return Built<A>(items).items[0]; } // error: E41031 is lost
[Differentiable] float passed<A : IArray<float>>(A items) { return same(items)[0]; } // error: E41031 is lost
[Differentiable] float stored(IArray<float> items) { shared = items[0]; return shared; } // error: E41031 is lost

[Differentiable] float erased<A : IArray<float>>(A items)
{
    IArray<float> any = items; // error: E41031 is lost
    return any[0];
}

[Differentiable] float called<F : IDifferentiableFunc<float, float>>(F f)
{
    Held<F> held = { f }; // error: E41031 is lost
    return held.items(1);
}

struct Scale : IDifferentiableFunc<float, float>, IDifferentiable
{
    float factor;
    [Differentiable] float operator()(float x) { return factor * x; }
}

[Differentiable] float harmless<A : IArray<float>>(A items, float x)
{
    Held<A> held = { items };
    return held.items[0] * x;
}

[Differentiable] float a(float x) { return made(float2(x)); }
[Differentiable] float b(float x) { return assigned(float2(x), float2(1)); }
[Differentiable] float c(float x) { return built(float2(x)); }
[Differentiable] float d(float x) { return passed(float2(x)); }
[Differentiable] float e(float x) { return stored(float2(x)); }
[Differentiable] float f(float x) { return erased(float2(x)); }
[Differentiable] float g(float x) { return called(Scale(x)); }

// A constant has nothing to lose, and a span keeps its derivative in any struct.
[Differentiable] float h(float x)
{
    List<float> xs = { x };
    return harmless(float2(2), x) + harmless(xs.span(), x);
}

void main()
{
    let x = diffPair(3.0, 1.0);
    fwd_diff(a)(x);
    fwd_diff(b)(x);
    fwd_diff(c)(x);
    fwd_diff(d)(x);
    fwd_diff(e)(x);
    fwd_diff(f)(x);
    fwd_diff(g)(x);
    fwd_diff(h)(x);
}

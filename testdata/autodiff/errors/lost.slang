// Derivatives that would be dropped without the program saying so.
import std;

float plain(float x) { return x; }
void plainOutput(float x, out float y) { y = x; }
[ForwardDifferentiable] float forward(float x) { return x; }
[Differentiable] void output(float x, out float y) { y = x; }

static float global;
struct Opaque { float x; }
struct Partial : IDifferentiable { float kept; no_diff float dropped; }

[Differentiable] float calls(float x)
{
    float sum = plain(x); // error: E41022 'plain' has no backward derivative
    sum += forward(x); // error: E41022
    sum += no_diff plain(x) + plain(detach(x)) + plain(2) + plain(int(x));
    if (plain(x) > 0) sum += x;
    float y;
    plainOutput(x, y); // warning: E41022
    return sum + y;
}

[Differentiable] float replaced(float x)
{
    float t = x;
    t = 1;
    float unused = plain(x);
    unused = 2;
    return plain(t) * unused;
}

[Differentiable] float laterPass(float x)
{
    float t = 0, sum = 0;
    let before = plain(t);
    for (int i = 0; i < 2; i++)
    {
        sum += plain(t); // error: E41022
        t = x;
    }
    return sum + before;
}

[Differentiable] void deferred(float x, out float result)
{
    float t = 0;
    result = 0;
    defer result = plain(t); // error: E41022
    t = x;
}

[Differentiable] float stores(float x, no_diff out float sealed, float* pointer)
{
    Opaque opaque;
    Partial partial = { x, 0 };
    global = x; // error: E41031
    opaque.x = x; // error: E41031
    partial.dropped += x; // error: E41031
    sealed = x; // error: E41031
    *pointer = x; // error: E41031
    global = detach(x);
    output(x, global); // error: E41025
    no_diff output(x, global);
    Opaque made = { x }; // warning: E41031
    return made.x + partial.kept;
}

[Differentiable] float generic<T : IDifferentiable>(T x, functype(T) -> float f) { return f(x); } // error: E41022 function value

[Differentiable] float inLambda(float x)
{
    let f = (float t) => plain(t); // error: E41022
    let unused = (float t) => plain(t);
    return f(x) + unused(1);
}

[Differentiable] float2 chooses(float2 x) { return x > 0 ? x : -x; } // error: E30055 // warning: E30056

[Differentiable] float nested(float x)
{
    var pair = diffPair(x);
    bwd_diff(replaced)(pair, 1); // error: E38037
    return pair.d;
}

struct Model
{
    float weight;
    [Differentiable] float of(float x) { return weight * x; } // warning: E31159
}

struct Cursor : IDifferentiablePtrType { uint offset; }
[Differentiable] void advance(inout Cursor cursor, float x) {}
[Differentiable] void mixes(Cursor cursor, float x) { advance(cursor, x); } // error: E30118

[Differentiable] T unconstrained<T>(T x) { return x; }

[Differentiable] float containers(float x)
{
    let box = Box<float>(x); // error: E41022 puts it in a value
    Map<int, float> map;
    map.insert(1, x); // error: E41022
    List<float> list;
    list.push(x);
    printf("%s", String(x));
    return box.value + map[1] + list[0] + unconstrained(x); // warning: E41022 its parameter
}

struct Boxed : IDifferentiable { Box<float> box; float kept; }

[Differentiable] float boxedField(float x)
{
    Boxed boxed = { Box<float>(x), x }; // error: E41022 puts it in a value
    return boxed.box.value * boxed.kept;
}

interface ICurve { [Differentiable] float at(float t); }
struct Line : ICurve, IDifferentiable { float slope; [Differentiable] float at(float t) { return slope * t; } }

[Differentiable] float erased(float x)
{
    ICurve curve = Line(x); // warning: E41031 'ICurve' is not differentiable
    ICurve fixed = Line(detach(x));
    return curve.at(2) + fixed.at(x);
}

struct Cell : IDifferentiable
{
    float stored;
    property float value { [Differentiable] get { return stored; } set { stored = newValue; } }
}

[Differentiable] float writtenBack(float x)
{
    Cell cell = { 0 };
    output(x, cell.value); // warning: E41022 'value.set' has no backward derivative
    return cell.stored;
}

class Shared { float value; __init(float x) { value = x; } }
Opaque wrapped(float x) { return { x }; }
[Differentiable] Box<float> boxed(float x) { return Box<float>(x); }
struct Tagged<T> : IDifferentiable { T tag; float value; }

[Differentiable] float plainResults(float x)
{
    Shared object = new Shared(x); // error: E41022 'Shared' is not differentiable
    float sum = object.value + wrapped(detach(x)).x;
    sum += wrapped(x).x; // warning: E41022 'Opaque' is not differentiable
    sum += boxed(x).value; // warning: E41022
    if (wrapped(x).x > 0) sum += x;
    Tagged<float> tagged = { x, 1 }; // warning: E41031 has no place for it
    return sum + tagged.tag;
}

struct Scale : IDifferentiableFunc<float, float>, IDifferentiable
{
    float factor;
    [Differentiable] float operator()(float x) { return factor * x; }
}

[Differentiable] float receivers<F : IDifferentiableFunc<float, float> & IDifferentiable, C : ICurve & IDifferentiable>(F f, C curve, float x)
{
    float sum = f(x);
    sum += curve.at(x); // warning: E41022 the receiver is lost
    return sum + detach(curve).at(x);
}

struct Offset : IDifferentiableFunc<float, float>
{
    float by;
    [Differentiable] [NoDiffThis] float operator()(float x) { return x + by; }
}

Offset offsetBy(float x) { return { x }; }
[Differentiable] float applied(IDifferentiableFunc<float, float> f) { return f(1); }

[Differentiable] float holders(List<float> xs)
{
    Offset f = { xs[0] }; // error: E41031 'Offset' is not differentiable
    IArray<float> items = xs; // error: E41031 'IArray<float>' is not differentiable
    return applied(f) + applied(offsetBy(xs[1])) + items[0]; // error: E41022 'Offset' is not differentiable
}

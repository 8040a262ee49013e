// What only a derivative's own analysis finds.
import std;

[Differentiable] float recast(float x) { return bit_cast<float2>(double(x)).y; } // error: E60800 a cast of bits
[Differentiable] float viaRecast(float x) { return recast(x * x); }

// Bits that lead to no derivative may be looked at.
[Differentiable] float hashed(float x) { return x * float(asuint(x) & 1); }

void fill(MutableSpan<float> values) { values[0] = 5; }

[Differentiable] float overwritten(float x)
{
    List<float> values = { x };
    no_diff fill(values.mutableSpan()); // error: E60800 'fill' may change values that have derivatives
    return values[0];
}

[Differentiable] float first(Span<float> values) { return values[0]; }

[Differentiable] float mixed(float x, no_diff List<float> constants)
{
    List<float> values = { x };
    return first(x > 0 ? values.span() : constants.span()); // error: E60800 or to ones that cannot
}

[Differentiable] float endless(float x)
{
    return x < 1 ? x : fwd_diff(endless)(diffPair(x - 1, 1.0)).d; // error: E60001 an order above 8
}

struct Excess : IDifferentiable { float by; }

[Differentiable] float limited(float x) throws Excess
{
    if (x > 1) throw Excess(x - 1); // error: E60800 cannot leave a function in an error
    return x;
}

void clear(float* value) { *value = 0; }

[Differentiable] float cleared(float x)
{
    no_diff clear(&x); // error: E60800 a pointer into 'clear'
    return x;
}

[__NonEscapable] struct Squarer { MutableSpan<float> values; __deinit() { values[0] *= values[0]; } }

[Differentiable] float squaredAtExit(float x)
{
    List<float> values = { x };
    { Squarer squarer = { values.mutableSpan() }; } // error: E60800 a __copy or __deinit may change
    return values[0];
}

void main()
{
    let x = diffPair(3.0, 1.0);
    fwd_diff(viaRecast)(x);
    fwd_diff(hashed)(x);
    fwd_diff(overwritten)(x);
    fwd_diff(mixed)(x, { 1.0 });
    fwd_diff(endless)(x);
    fwd_diff(cleared)(x);
    fwd_diff(squaredAtExit)(x);
    do { try fwd_diff(limited)(x); } catch (excess: Excess) {}
}

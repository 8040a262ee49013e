// An argument may be a global that the function goes on to change.
import std;

static float table[3] = { 1, 2, 3 };
static List<float> list = { 1, 2, 3 };

[Differentiable]
float ofArray(float x, no_diff float from[3])
{
    float total = 0;
    for (int i = 0; i < 3; i++)
    {
        total += x * from[i];
        table[i] = 0;
    }
    return total;
}

void raise(int i) { list[i] *= 10; }

[Differentiable]
float ofSpan(float x, no_diff Span<float> from)
{
    float total = 0;
    for (int i = 0; i < 3; i++)
    {
        total += x * from[0];
        raise(0);
    }
    return total;
}

[Differentiable]
float ofList(float x, no_diff List<float> from)
{
    float total = 0;
    for (int i = 0; i < 3; i++)
    {
        total += x * from[i];
        raise(i);
    }
    return total;
}

void main()
{
    var x = diffPair(1.0);
    printf("%g ", value_and_bwd_diff(ofArray)(x, table, 1.0));
    printf("%g\n", x.d);
    printf("%g ", value_and_bwd_diff(ofSpan)(x, list.span(), 1.0));
    printf("%g\n", x.d);
    printf("%g ", value_and_bwd_diff(ofList)(x, list, 1.0));
    printf("%g\n", x.d);
}

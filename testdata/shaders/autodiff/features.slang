// Both modes through dynamic dispatch, errors, closures and memory that changes after it is read.
// buffer: input float 1.5 -2 0.25 3
// buffer: result float 0*41
// expect: result float 45.5625 -11.390625 45.5625 0  45.5625 -11.390625 45.5625 0
// expect: result float -18 6.75 0 -4.5  -18 6.75 0 -4.5
// expect: result float -37.96875 5.6953125 -45.5625 -3.796875  -37.96875 5.6953125 -45.5625 -3.796875
// expect: result float -12 9 -72 0  -12 9 -72 0
// expect: result float -12 9 -72 0  -12 9 -72 0  5
StructuredBuffer<float> input;
RWStructuredBuffer<float> result;

interface IStep : IDifferentiable { [Differentiable] float apply(float x); }
struct Scale : IStep { float factor; [Differentiable] float apply(float x) { return x * factor; } }
struct Square : IStep { float2 factors; [Differentiable] float apply(float x) { return x * x * factors.y; } }

[Differentiable]
float dispatched(float4 x)
{
    IStep step = Scale(x[0]);
    float value = 1;
    for (int i = 0; i < 3; i++)
    {
        if (let scale = step as Scale)
        {
            value *= scale.factor;
            step = Square(float2(value, value * x[1]));
        }
        else
        {
            value = step.apply(value);
            step = Scale(value * x[2]);
        }
    }
    return value;
}

enum Problem { Negative }

[Differentiable]
void scaleTwice(inout float value, float factor) throws Problem
{
    value *= factor;
    if (factor < 0) throw Problem.Negative;
    value *= factor;
}

[Differentiable]
float interrupted(float4 x)
{
    float value = 1;
    do
    {
        for (int i = 0; i < 4; i++) try scaleTwice(value, x[i]);
    }
    catch (problem : Problem)
    {
        value *= x[3];
    }
    return value;
}

[Differentiable]
float captured(float4 x)
{
    float product = 1;
    let include = [&](float factor) => { product *= factor * x[0]; };
    for (int i = 0; i < 4; i++) include(x[i]);
    return product;
}

static float counter;

[Differentiable]
float throughGlobal(float4 x)
{
    float product = 1;
    counter = 2;
    for (int i = 0; i < 3; i++) product *= counter++ * x[i];
    return product;
}

[Differentiable]
float throughBuffer(float4 x)
{
    float product = 1;
    result[40] = 2;
    [MaxIters(4)]
    for (int i = 0; i < input[3]; i++)
    {
        product *= result[40] * x[i];
        result[40] += 1;
    }
    return product;
}

#define BOTH_MODES(row, f)                                                    \
    {                                                                         \
        var pair = diffPair(x);                                               \
        bwd_diff(f)(pair, 1);                                                 \
        for (int i = 0; i < 4; i++)                                           \
        {                                                                     \
            float4 direction = 0;                                             \
            direction[i] = 1;                                                 \
            result[8 * row + i] = pair.d[i];                                  \
            result[8 * row + 4 + i] = fwd_diff(f)(diffPair(x, direction)).d;  \
        }                                                                     \
    }

[shader("compute")]
[numthreads(1, 1, 1)]
void computeMain()
{
    let x = float4(input[0], input[1], input[2], input[3]);
    BOTH_MODES(0, dispatched)
    BOTH_MODES(1, interrupted)
    BOTH_MODES(2, captured)
    BOTH_MODES(3, throughGlobal)
    BOTH_MODES(4, throughBuffer)
}

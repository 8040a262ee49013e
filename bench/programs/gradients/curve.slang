// The squared error of a polynomial over a list of points, and its gradient by a list of coefficients.
import std;

StructuredBuffer<float> input;
RWStructuredBuffer<float> result;

[Differentiable]
float error(List<float> coefficients, no_diff List<float2> points)
{
    float total = 0;
    for (let point in points)
    {
        float y = 0;
        for (let c in coefficients)
            y = y * point.x + c;
        total += (y - point.y) * (y - point.y);
    }
    return total;
}

List<float2> points()
{
    List<float2> list;
    for (int i = 0; i < 2000; i++)
        list.push(float2(input[2 * i], input[2 * i + 1]));
    return list;
}

List<float> coefficients(uint first)
{
    List<float> list;
    for (int i = 0; i < 8 + int(4 * input[first]); i++)
        list.push(input[first + i]);
    return list;
}

[shader("compute")] [numthreads(1, 1, 1)]
void value(uint3 id : SV_DispatchThreadID)
{
    let data = points();
    for (int i = 0; i < 64; i++)
        result[i] = error(coefficients(id.x + i), data);
}

[shader("compute")] [numthreads(1, 1, 1)]
void gradient(uint3 id : SV_DispatchThreadID)
{
    let data = points();
    for (int i = 0; i < 64; i++)
    {
        var c = diffPair(coefficients(id.x + i));
        bwd_diff(error)(c, data, 1);
        result[i] = c.d[i % 8];
    }
}

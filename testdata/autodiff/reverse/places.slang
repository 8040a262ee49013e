// Reverse mode follows derivatives through arrays, structs, unions and arguments passed as places.
#include "agree.h"

struct Body : IDifferentiable
{
    float3 at;
    int age;
    float mass[2];
}

[Differentiable]
float dynamicIndices(float x, float y)
{
    float a[5] = { x, y, x * y, 1, 0 };
    for (int i = 0; i < 12; i++)
        a[(i * 3) % 5] = sin(a[i % 5]) * a[(i + int(x + 3)) % 5] + y;
    float4 v = float4(a[0], a[1], a[2], a[4]);
    v[int(y + 2) % 4] *= x;
    v.zx = v.xy * v.w;
    return dot(v, v);
}

[Differentiable] [noinline]
void advance(inout Body b, float dt, out float energy, inout int steps)
{
    b.at += b.at.yzx * dt * b.mass[b.age % 2];
    b.mass[steps % 2] = cos(b.mass[0] * dt);
    energy = dot(b.at, b.at) * b.mass[1];
    b.age++;
    steps += 3;
}

[Differentiable]
float outputs(float x, float y)
{
    Body bodies[2] = { { float3(x, y, 1), 0, { x, 2 } }, { float3(y), 1, { 1, y } } };
    float total = 0, energy = x;
    int steps = 0;
    for (int i = 0; i < 5; i++)
    {
        advance(bodies[i % 2], 0.1 * y, energy, steps);
        total += energy;
    }
    let chosen = x > 0 ? bodies[0] : bodies[1];
    return total + chosen.at.y;
}

[Differentiable] [noinline]
void mix(inout float a, inout float b)
{
    a = a * b;
    b = sin(b) + a;
}

[Differentiable]
float sameArray(float x, float y)
{
    float a[3] = { x, y, 0.5 };
    for (int i = 0; i < 3; i++) mix(a[i], a[(i + 1) % 3]);
    return a[0] + a[2];
}

[Differentiable]
float matrices(float x, float y)
{
    var m = float2x2(x, y, x * y, 2);
    for (int i = 0; i < 2; i++)
    {
        m = mul(m, transpose(m)) * 0.1;
        m[i][1 - i] += x;
    }
    return determinant(m) + length(m[1] + 5);
}

[Differentiable] [noinline]
Optional<float> root(float x)
{
    if (x <= 0) return none;
    return sqrt(x);
}

[Differentiable]
float optionals(float x, float y)
{
    var r = root(x);
    if (!r.hasValue) r = root(y);
    if (let value = r) return value * y;
    return x;
}

interface IShape : IDifferentiable
{
    [Differentiable] float area(float scale);
}

struct Disc : IShape
{
    float radius;
    [Differentiable] float area(float scale) { return 3 * radius * radius * scale; }
}

struct Box : IShape
{
    float2 sides;
    [Differentiable] float area(float scale) { return sides.x * sides.y * sin(scale); }
}

[Differentiable]
IShape shapeOf(float x, float y)
{
    if (x > y) return Disc(x);
    return Box(float2(x, y));
}

[Differentiable]
float interfaces(float x, float y)
{
    float total = 0;
    IShape shape = shapeOf(x, y);
    for (int i = 0; i < 3; i++)
    {
        total += shape.area(y);
        shape = shapeOf(total * 0.1, x);
    }
    return total;
}

void reset(out float x) { x = 2; }

[Differentiable]
float overwritten(float x, float y)
{
    float a = x * y;
    let before = a * a;
    no_diff reset(a);
    return before + a * x;
}

void main()
{
    AGREE(dynamicIndices)
    AGREE(outputs)
    AGREE(sameArray)
    AGREE(matrices)
    AGREE(optionals)
    AGREE(interfaces)
    AGREE(overwritten)
}

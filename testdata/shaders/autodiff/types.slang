// Interface-typed values and pointer types in a derivative on a GPU. Plain calls keep their SPIR-V forms.
// spirv: OpExtInst .* Normalize
// buffer: data float 3 4 0 0
// buffer: result float 0*4
// expect: data float 3 4 6 0
// expect: result float 0.6 0.128 4 3
RWStructuredBuffer<float> data;
RWStructuredBuffer<float> result;

struct Cell : IDifferentiablePtrType
{
    typealias Differential = Cell;
    uint index;
}

[BackwardDerivative(loadBackward)]
float load(Cell cell) { return data[cell.index]; }

void loadBackward(DifferentialPtrPair<Cell> cell, float d) { data[cell.d.index] += d; }

[Differentiable]
float square(Cell cell) { return load(cell) * load(cell); }

[Differentiable]
float cosine(float2 v) { return normalize(v).x; }

interface IShape : IDifferentiable
{
    [Differentiable] float area();
}

struct Square : IShape
{
    float side;
    [Differentiable] float area() { return side * side; }
}

struct Strip : IShape
{
    float sides[2];
    [Differentiable] float area() { return sides[0] * sides[1]; }
}

[Differentiable]
float area(float size, uint kind)
{
    IShape shape = Square(size);
    if (kind == 1) shape = Strip({size, 3});
    return shape.area();
}

// No entry point reaches this, so its loop needs no bound.
[Differentiable]
float power(float x, int n)
{
    float product = 1;
    for (int i = 0; i < n; i++) product *= x;
    return product;
}

void slopeOfPower(inout DifferentialPair<float> x, int n) { bwd_diff(power)(x, n, 1.0); }

[shader("compute")] [numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    var v = diffPair(float2(data[0], data[1]));
    result[0] = cosine(v.p);
    bwd_diff(cosine)(v, 1.0);
    result[1] = v.d.x;

    var size = diffPair(2.0, 1.0);
    result[2] = fwd_diff(area)(size, id.x).d;
    bwd_diff(area)(size, id.x + 1, 1.0);
    result[3] = size.d;

    bwd_diff(square)(DifferentialPtrPair<Cell>({0}, {2}), 1.0);
}

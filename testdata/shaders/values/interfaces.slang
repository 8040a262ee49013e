// The cases of an interface-typed value share its words, unless code needs an address inside one.
// buffer: results float 0*4
// expect: results float 4 14 6 -1
RWStructuredBuffer<float> results;

interface IShape
{
    float size();
    [mutating] void grow(int by);
}

struct Line : IShape
{
    half length;
    bool isDouble;
    float size() { return isDouble ? 2 * length : length; }
    [mutating] void grow(int by) { length += half(by); }
}

struct Box : IShape
{
    double2 sides;
    float size() { return float(sides.x * sides.y); }
    [mutating] void grow(int by) { sides.y += by; }
}

struct Steps : IShape
{
    int heights[3];
    float size() { return heights[0] + heights[1] + heights[2]; }
    [mutating] void grow(int by) { heights[by % 3] = 0; }
}

Optional<IShape> shapeOf(int x)
{
    if (x == 0) return Line(1.0h, true);
    if (x == 1) return Box(double2(2, 5));
    if (x == 2) return Steps({ 1, 2, 4 });
    return none;
}

[shader("compute")]
[numthreads(4, 1, 1)]
void compute(int x : SV_GroupIndex)
{
    results[x] = -1;
    if (let found = shapeOf(x))
    {
        IShape shape = found;
        shape.grow(x + 1);
        results[x] = shape.size();
    }
}

// Boxes in a constant buffer's struct, in an array, and behind upcasts, casts and generic code.
// flags: -conformance Circle:IShape=1 -conformance Square:IShape=2
// buffer: scene uint 0 0 1 0 float 2 0 0 0 uint 0 0 2 0 float 3 0 0 0 5 0 0 0
// buffer: result float 0*6
// expect: result float 12 9 5 2 3 36

interface INamed { int sides(); }

[anyValueSize(16)]
interface IShape : INamed
{
    property float size { get; set; }
    float area();
}

struct Circle : IShape
{
    float size;
    float area() { return 3 * size * size; }
    int sides() { return 1; }
}

struct Square : IShape
{
    float size;
    float area() { return size * size; }
    int sides() { return 4; }
}

struct Scene
{
    IShape shapes[2];
    float last;
}

ConstantBuffer<Scene> scene;
RWStructuredBuffer<float> result;
groupshared IShape kept;

int sidesOf(INamed named) { return named.sides(); }

[noinline] void grow(inout IShape shape) { shape.size *= 2; }

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    int sides = 0;
    for (int i = 0; i < 2; i++)
    {
        result[i] = scene.shapes[i].area();
        INamed named = scene.shapes[i];
        sides += sidesOf(named);
    }
    result[2] = sides == 5 ? scene.last : 0;
    if (let circle = scene.shapes[0] as Circle)
        result[3] = circle.size;
    kept = scene.shapes[1];
    result[4] = kept.size;
    grow(kept);
    result[5] = kept.area();
}

// 'is' and 'as', upcasts between interfaces, and optionals of interfaces.

interface IShape { int area(); }
interface IPolygon : IShape { int sides(); }
struct Circle : IShape { int r; int area() { return 3 * r * r; } }
struct Square : IPolygon { int side; int area() { return side * side; } int sides() { return 4; } }
struct Scaled<S : IShape> : IShape { S shape; int by; int area() { return shape.area() * by; } }
extension int : IShape { int area() { return this; } }

Optional<IShape> find(int key)
{
    switch (key)
    {
    case 0:
        return IShape(Circle(1));
    case 1:
        return IShape(Square(2));
    case 2:
        return IShape(Scaled<Circle>(Circle(1), 5));
    case 3:
        return IShape(Scaled<Square>(Square(1), 6));
    case 4:
        return IShape(42);
    default:
        return none;
    }
}

void describe(IShape shape)
{
    if (let circle = shape as Circle) { printf("circle %d\n", circle.r); }
    else if (let scaled = shape as Scaled<Circle>) { printf("circle times %d\n", scaled.by); }
    else if (shape is int) { printf("number %d\n", (shape as int).value); }
    else { printf("area %d\n", shape.area()); }
}

int classify<T>(T x)
{
    if (T is float) { return 1; }
    if (let square = x as Square) { return square.side; }
    return x is int ? 2 : 0;
}

IShape upcast(IPolygon polygon) { return polygon; }

void main()
{
    for (int key = 0; key < 6; key++)
    {
        if (let shape = find(key)) { describe(shape); }
        else { printf("nothing\n"); }
    }
    IPolygon polygon = Square(3);
    printf("%d %d\n", upcast(polygon).area(), int(upcast(polygon) is Square));
    printf("%d %d %d %d\n", classify(1.0), classify(1), classify(Square(9)), classify(true));
    printf("%d\n", classify(upcast(polygon)));
}

// Requirements that an interface cannot state, and misuse of interface-typed values.

interface IShape { int area(); }
interface IOther {}

interface IBroken
{
    static const float ratio; // error: E30306
    override int method(); // error: E30312
    __init() {} // error: E30317
    property int half_ { get { return 1; } set; } // error: E30318
    __constraint This : IShape; // error: E30427
}

interface IFactory { static int make(); associatedtype Product; }
struct Circle : IShape { int area() { return 1; } }
struct Point {}

void use(IShape shape, Circle circle)
{
    let a = shape is IOther; // error: E30301
    let b = shape as IOther; // error: E30302
    let c = circle is Point; // error: E30304
    let d = IFactory.make(); // error: E33180
    let e = shape.radius; // error: E30027
    Circle f = shape; // error: E30019
    IOther g = shape; // error: E30019
}

// Constant shifts that go too far, and `{}` for an interface.

int shifts(int n, int64_t wide, int2 pair)
{
    n <<= 33; // warning: E41030 by 33
    wide = wide << 64; // warning: E41030 64 bits
    pair = pair << 32; // warning: E41030 32 bits
    return (n << 31) + int(wide << 40) + pair.x;
}

interface IShape { int area(); }
struct Square : IShape { int side; int area() { return side * side; } }

int empty()
{
    IShape shape = {}; // warning: E30521 'IShape'
    shape = Square(2);
    return shape.area();
}

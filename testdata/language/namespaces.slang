// Namespaces nest, reopen, shadow and merge their overloads through 'using'.

static const int level = 0;

namespace geo
{
    static const int level = 1;
    interface IShape { int area(); }
    struct Box<T> { T side; }
    int describe(int x) { return 1; }
    namespace flat
    {
        static const int level = 2;
        int levels() { return level * 100 + geo.level * 10 + ::level; }
    }
}

namespace geo.flat
{
    struct Square : IShape { int side; int area() { return side * side * level; } }
    enum Corner { Sharp, Round }
}

namespace geo::solid
{
    extension Box<int> : IShape { int area() { return 6 * side * side; } }
    int viaSibling() { return flat.levels(); }
}

namespace text
{
    int describe(float x) { return 2; }
    typealias Tile = geo::flat::Square;
}

namespace app
{
    using namespace geo;
    using text;
    int run() { return describe(1) * 10 + describe(1.5) + Tile(10).area(); }
}

int areaOf<S : geo.IShape>(S shape) { return shape.area(); }

void main()
{
    printf("%d %d\n", geo.flat.levels(), geo::solid::viaSibling());
    geo.Box<int> box = { 2 };
    printf("%d %d\n", areaOf(box), areaOf(geo::flat::Square(3)));
    printf("%d\n", app.run());
    {
        using geo.flat;
        printf("%d\n", int(Corner.Round) + levels());
    }
}

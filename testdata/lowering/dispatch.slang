// Calls on interface-typed values open associated types, constants and generic arguments for each case.
interface ISize { int size(); }
extension int : ISize { int size() { return this; } }
struct Area : ISize { int w, h; int size() { return w * h; } }

enum Failure { TooBig }

interface IShape
{
    associatedtype Extent : ISize;
    static const int corners;
    property int scale { get; set; }
    Extent extent();
    int checked(int limit) throws Failure { if (extent().size() > limit) throw Failure.TooBig; return 0; }
}
struct Line : IShape { typealias Extent = int; static const int corners = 2; int scale; int extent() { return scale; } }
struct Square : IShape { typealias Extent = Area; static const int corners = 4; int scale; Area extent() { return { scale, scale }; } }

int both<A : IShape, B : IShape>(A a, B b) { return A.corners * 10 + B.corners; }
IShape pick(int n) { if (n == 0) return Line(2); return Square(3); }

void main()
{
    IShape shapes[2] = { pick(0), pick(1) };
    for (int i = 0; i < 2; i++)
    {
        shapes[i].scale += 1;
        printf("%d %d\n", shapes[i].extent().size(), both(shapes[i], shapes[1 - i]));
        do { try shapes[i].checked(10); } catch { printf("too big\n"); }
    }
}

// What the checker supplies for IDifferentiable.
import std;

struct Whole : IDifferentiable { float a; float2 b[2]; }
struct Partial : IDifferentiable { int tag; float a; no_diff float b; Whole whole; }
struct Generic<T : IDifferentiable, U> : IDifferentiable { T t; U u; }
struct Sized<let N : int> : IDifferentiable { vector<float, N> v; }

struct Caching : IDifferentiable { float a; no_diff Differential last; }

struct Late { float a; bool flag; }
extension Late : IDifferentiable {}

struct Slope : IDifferentiable { float dy; float dx; }
struct Named : IDifferentiable
{
    typealias Differential = Slope;
    [DerivativeMember(Differential.dx)] float x;
    [DerivativeMember(Slope.dy)] float y;
}

// Types that hold lists of each other.
struct Tree : IDifferentiable { float weight; List<Tree> children; }
struct Left : IDifferentiable { List<Right> rights; float a; }
struct Right : IDifferentiable { List<Left> lefts; int count; float b; }

interface IShape : IDifferentiable { [Differentiable] float area(); }
struct Square : IShape
{
    float side;
    int id;
    [Differentiable] float area() { return side * side; }
    static Differential unit() { return { 1.0 }; }
}

bool same<A, B>() { return A is B; }
T.Differential twice<T : IDifferentiable>(T.Differential d) { return T.dadd(T.dadd(T.dzero(), d), d); }

[Differentiable] float mix(Partial p, Named n, Late l) { return p.a * p.b + p.whole.b[1].y * n.x + 3 * n.y + l.a * l.a; }
[Differentiable] float areaOf<S : IShape>(S shape) { return shape.area(); }

void main()
{
    printf("%d %d %d %d\n", same<Whole, Whole.Differential>(), same<Partial, Partial.Differential>(),
           same<Sized<3>, Sized<3>.Differential>(), same<Partial.Differential, Partial.Differential.Differential>());
    printf("%d %d %d\n", same<Tree, Tree.Differential>(), same<Left, Left.Differential>(), same<Right, Right.Differential>());

    let g = twice<Generic<float3, float>>({ float3(1, 2, 3) });
    let s = twice<Named>({ 1, 2 });
    printf("%g %g %g %d\n", g.t.z, s.dy, s.dx, sizeof(Generic<float3, float>.Differential));

    Left.Differential d = Left.dzero();
    d.rights.push(Right.dzero());
    d.rights[0].b = 4;
    printf("%g\n", twice<Left>(d).rights[0].b);

    Partial p = { 7, 2, 5, { 0, { float2(0), float2(0, 11) } } };
    var dp = diffPair(p);
    var dn = diffPair(Named(13, 1));
    var dl = diffPair(Late(4, true));
    bwd_diff(mix)(dp, dn, dl, 1);
    printf("%g %g %g %g %g\n", dp.d.a, dp.d.whole.b[1].y, dn.d.dx, dn.d.dy, dl.d.a);
    printf("%g\n", fwd_diff(areaOf)(diffPair(Square(3, 1), Square.unit())).d);
}

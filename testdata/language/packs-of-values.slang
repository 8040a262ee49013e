// Value packs, pack queries, and types that recurse over a pack.

void multiply(inout int product, int n) { product *= n; }
void appendDigit(inout int number, int digit) { number = number * 10 + digit; }

struct Shape<let each D : int>
{
    static const int rank = countof(D);
    static int cells()
    {
        int product = 1;
        expand multiply(product, each D);
        return product;
    }
    Shape<expand (each D) + 1> padded() { return {}; }
    Shape<__trimLast(D)> sliced() { return {}; }
    int digits()
    {
        int number = 0;
        expand appendDigit(number, each D);
        return number;
    }
}

int ends<let each D : int>(Shape<D> shape) where nonempty(D) { return __first(D) * 10 + __last(D); }

int address<let N : int, each I>(I indices) where I == int where countof(I) == N
{
    int number = N;
    expand appendDigit(number, each indices);
    return number;
}

interface IChain { static int sum(); }
struct End : IChain { static int sum() { return 0; } }

struct Link<let Head : int, let each Tail : int> : IChain
{
    typealias Rest = __packBranch(Tail, End, Link<__first(Tail), __trimFirst(Tail)>);
    static int sum() { return Head + Rest.sum(); }
}

void main()
{
    Shape<2, 3, 4> shape;
    printf("%d %d %d\n", Shape<2, 3, 4>.rank, Shape<2, 3, 4>.cells(), Shape<>.cells());
    Shape<3, 4, 5> padded = shape.padded();
    printf("%d %d\n", padded.digits(), padded.sliced().padded().digits());
    printf("%d %d\n", ends(shape), address<2>(7, 8));
    printf("%d %d\n", Link<5>.sum(), Link<1, 2, 3, 4>.sum());
}

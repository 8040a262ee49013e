// Extensions of structs, built-in types, particular instances and every conforming type.

interface IHash { int hash(); }
interface IMarked {}
struct Box<T> { T content; }
struct Plain : IMarked {}
struct Special : IMarked, IHash { int hash() { return 1; } }
enum Suit { Clubs, Hearts }

extension int : IHash
{
    int hash() { return this * 31; }
    [mutating] void negate() { this = -this; }
    property bool isEven { get { return this % 2 == 0; } }
    static const int answer = 42;
}

extension<T : IHash> Box<T> : IHash { int hash() { return content.hash() + 1; } }

extension<T : IHash, int N> T[N] : IHash
{
    int hash()
    {
        int total = 0;
        for (int i = 0; i < N; i++) { total += this[i].hash(); }
        return total;
    }
}

extension<T : IMarked> T : IHash { int hash() { return 2; } }
extension<T : IHash> T { int bucket(int count) { return hash() % count; } }

extension Box<float>
{
    __init(int numerator, int denominator) { content = float(numerator) / float(denominator); }
    __subscript(int scale) -> float { get { return content * float(scale); } }
}

extension<int N> vector<int, N> { int last() { return this[N - 1]; } }

extension Suit : IHash
{
    int hash() { return 100 + int(this); }
    static Suit best() { return Hearts; }
}

int hashOf<T : IHash>(T x) { return x.hash(); }

void main()
{
    int n = 2;
    n.negate();
    printf("%d %d %d\n", n, int(n.isEven), int.answer);
    Box<Box<int>> nested = { { 1 } };
    Box<int> boxes[2] = { { 1 }, { 2 } };
    printf("%d %d\n", hashOf(nested), hashOf(boxes));
    printf("%d %d\n", hashOf(Plain()), hashOf(Special()));
    IHash erased = boxes;
    printf("%d %d\n", nested.bucket(10), erased.bucket(10));
    printf("%.1f %d\n", Box<float>(1, 4)[2], int3(4, 5, 6).last());
    printf("%d\n", hashOf(Suit.best()));
}

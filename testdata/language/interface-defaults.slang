// Default methods, overriding, and diamonds of inherited interfaces.

interface IAnimal
{
    int legs();
    int feet() { return legs(); }
    int shoes(int spare = 0) { return feet() + spare; }
    static int kingdom() { return 1; }
    T choose<T>(T few, T many) { return legs() > 2 ? many : few; }
}

interface IWalker : IAnimal { int steps(int strides) { return strides * feet(); } }
interface ISwimmer : IAnimal { int strokes() { return legs() * 3; } }
interface IAmphibian : IWalker, ISwimmer { int moves() { return steps(1) + strokes(); } }

interface ITally
{
    [mutating] void add(int n);
    [mutating] void addTwice(int n) { add(n); this.add(n); }
    This plus(int n)
    {
        This copy = this;
        copy.addTwice(n);
        return copy;
    }
}

struct Frog : IAmphibian { int legs() { return 4; } }

struct Pirate : IWalker
{
    int legs() { return 2; }
    override int feet() { return 1; }
    override static int kingdom() { return 2; }
}

struct Herd<A : IAnimal, int N> : IWalker { A member; int legs() { return N * member.legs(); } }
struct Tally : ITally { int total; [mutating] void add(int n) { total += n; } }
int shod<A : IAnimal>(A animal) { return animal.shoes() * 10 + A.kingdom(); }
int walked(IWalker walker) { return walker.steps(5) + walker.shoes(100); }

void main()
{
    Frog frog;
    Pirate pirate;
    printf("%d %d\n", frog.moves(), frog.shoes(1));
    printf("%d %d\n", shod(frog), shod(pirate));
    printf("%d %d\n", walked(frog), walked(pirate));
    printf("%d %.1f\n", frog.choose(1, 2), pirate.choose(1.5, 2.5));
    printf("%d\n", walked(Herd<Pirate, 3>(pirate)));
    Tally tally = { 1 };
    tally.addTwice(2);
    printf("%d %d\n", tally.plus(10).total, tally.total);
}

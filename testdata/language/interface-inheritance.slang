// Base interfaces with arguments, constraints on inherited associated types, and recursive ones.

interface ISource<T> { T get(); }
interface IPairSource<U> : ISource<U[2]> { U second() { return get()[1]; } }
struct Primes : IPairSource<int> { int[2] get() { return { 2, 3 }; } }

int both(IPairSource<int> pair)
{
    ISource<int[2]> base = pair;
    return base.get()[0] * 10 + pair.second();
}

interface IStore { associatedtype Item; Item load(); }
interface IIntStore : IStore { __constraint Item == int; }
struct Register : IIntStore { typealias Item = int; int load() { return 41; } }
int incremented<S : IIntStore>(S store) { return store.load() + 1; }
interface INatural { associatedtype Previous : INatural; static int value(); }
struct Zero : INatural { typealias Previous = Zero; static int value() { return 0; } }
struct Next<N : INatural> : INatural { typealias Previous = N; static int value() { return N.value() + 1; } }
int minusTwo<N : INatural>() { return N.Previous.Previous.value(); }
interface IState { IState next(); int id(); }
struct Ping : IState { IState next() { return Pong(); } int id() { return 1; } }
struct Pong : IState { IState next() { return Ping(); } int id() { return 2; } }

void main()
{
    printf("%d %d\n", both(Primes()), incremented(Register()));
    printf("%d %d\n", minusTwo<Next<Next<Next<Zero>>>>(), minusTwo<Next<Zero>>());
    IState state = Ping();
    int trail = 0;
    for (int i = 0; i < 4; i++)
    {
        trail = trail * 10 + state.id();
        state = state.next();
    }
    printf("%d\n", trail);
}

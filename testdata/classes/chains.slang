// Long chains are released in the order that recursion would give, on a stack of bounded depth.
// Each object knows its place in that order.
static int clock = 0;
static int mistakes = 0;
void expect(int time) { if (clock++ != time) mistakes++; }

struct Tick
{
    int time;
    __deinit() { expect(time); }
}

void report(NativeString name)
{
    printf("%s: %d events, %d out of order\n", name, clock, mistakes);
    clock = 0;
}

// The link lies between two other fields.
class Middle
{
    int time;
    Tick after;
    Optional<Middle> next;
    Tick before;
    __init(int i, int n, Optional<Middle> next)
    {
        time = 2 * i;
        before = Tick(2 * i + 1);
        after = Tick(3 * n - 1 - i);
        this.next = next;
    }
    __deinit() { expect(time); }
}

// The link passes through a direct field, a struct with a __deinit, an Optional of that, an array and an interface.
interface IAny {}
class Even : IAny { Odd next; }
struct Wrapper
{
    int time;
    Tick after;
    IAny links[2];
    __init(int time, int later, IAny link) { this.time = time; after = Tick(later); links[1] = link; }
    __deinit() { expect(time); }
}
class Odd { Optional<Wrapper> wrapper; }

// A comb: each node of the spine has a leaf on either side.
class Comb
{
    int time;
    Optional<Comb> last;
    Optional<Comb> spine;
    Optional<Comb> first;
    __deinit() { expect(time); }
}

class Silent { Optional<Silent> next; }

void main()
{
    let n = 200000;
    Optional<Middle> middle = none;
    for (int i = n - 1; i >= 0; i--) middle = new Middle(i, n, middle);
    middle = none;
    report("middle");

    var odd = new Odd();
    for (int i = n - 1; i >= 0; i--) odd = new Odd(Wrapper(i, 2 * n - 1 - i, new Even(odd)));
    __move(odd);
    report("wrapped");

    Optional<Comb> comb = none, shared = none;
    for (int i = 999; i >= 0; i--)
    {
        let time = i < 500 ? 2 * i : 2 * i + 500;
        let lastTime = i < 500 ? 1499 - i : 3499 - i;
        comb = new Comb(time, new Comb(lastTime, none, none, none), comb, new Comb(time + 1, none, none, none));
        if (i == 500) shared = comb;
    }
    comb = none;
    shared = none;
    report("comb");

    Optional<Silent> silent = none;
    for (int i = 0; i < 1000000; i++) silent = new Silent(silent);
}

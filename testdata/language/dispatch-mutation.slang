// Interface-typed values are values: they are copied, mutated in place and replaced.

interface ICounter { [mutating] void step(); int read(); }
struct Adder : ICounter { int n; [mutating] void step() { n += 1; } int read() { return n; } }
struct Doubler : ICounter { double n; [mutating] void step() { n *= 2; } int read() { return int(n); } }
struct Slot { int id; ICounter counter; }

void create(bool doubling, out ICounter counter)
{
    if (doubling) { counter = Doubler(3); }
    else { counter = Adder(3); }
}

void advance(inout ICounter counter)
{
    counter.step();
    if (counter.read() > 10) { counter = Adder(-1); }
}

int peek(ICounter counter)
{
    var copy = counter;
    copy.step();
    return copy.read();
}

int stepped<C : ICounter>(C counter)
{
    counter.step();
    return counter.read();
}

void main()
{
    ICounter a, b;
    create(false, a);
    create(true, b);
    ICounter saved = b;
    advance(a);
    advance(b);
    printf("%d %d %d\n", a.read(), b.read(), saved.read());
    printf("%d %d %d\n", peek(b), stepped(b), b.read());
    advance(b);
    printf("%d %d\n", b.read(), int(b is Adder));
    ICounter all[3] = { a, saved, Doubler(5) };
    for (int i = 0; i < 3; i++) { all[i].step(); }
    advance(all[2]);
    printf("%d %d %d\n", all[0].read(), all[1].read(), all[2].read());
    Slot slot = { 1, saved };
    Slot other = slot;
    slot.counter.step();
    create(false, other.counter);
    printf("%d %d\n", slot.counter.read(), other.counter.read());
    saved.step();
    printf("%d\n", saved.read());
}

// Changing what cannot be changed.

static const int limit = 1;

struct Counter
{
    int n;
    void reset() { n = 0; } // error: E30011
    [mutating] void step() { n++; }
    void stepTwice() { step(); } // error: E30050
    property int doubled { get { return n * 2; } }
    property int sink { set { n = newValue; } }
}

[__NonCopyableType]
struct Unique { int n; [mutating] void step() { n++; } }
interface IShape {}
struct Circle : IShape {}
Counter make() { return { 0 }; }
void change(inout int x) {}
void replace(out IShape shape) { shape = Circle(); }

void misuse(const int fixed, Unique unique, Counter counter, float2 v, Circle circle)
{
    let frozen = make();
    limit = 2; // error: E30011
    fixed = 2; // error: E30011
    frozen.n = 2; // error: E30011
    make().n = 2; // error: E30011
    counter.doubled = 2; // error: E30011
    v.xx = float2(1, 2); // error: E30011
    frozen.n++; // error: E30047
    change(1); // error: E30047
    change(frozen.n); // error: E30047
    change(v.x); // error: E30047
    frozen.step(); // error: E30050
    unique.step(); // error: E30067
    int read = counter.sink; // error: E30119
    replace(circle); // error: E30077
}

// Right code that a careless analysis would warn about.

enum Side { Left, Right }
struct Counter { int count; __init() { count = 7; } }
struct Defaulted { int value = 8; }

struct Pair
{
    int a;
    int b;
    [mutating] void reset() { a = 1; b = 2; }
    __init(bool unused) { reset(); }
    __init(int n) { this = Pair(true); a = n; }
}

void give(out int n) { n = 3; }
void giveLast(out int n) { defer n = 4; return; }
int risky(int n) throws Side { if (n < 0) throw Side.Left; return n; }

int declared() { Counter c; Defaulted d; return c.count + d.value; }
int passed() { int a; int b; give(a); giveLast(b); return a + b; }
int addressed() { int n; int* p = &n; *p = 5; return n; }
int mutated() { Pair p; p.reset(); return p.b; }
int measured() { int a[6]; return a.getCount(); }
int bothBranches(bool c) { int n; if (c) n = 1; else n = 2; return n; }
int otherReturns(int k) { int n; if (k > 0) n = k; else return 0; return n; }
int sameCondition(int k) { int n; if (k > 0) n = k; if (k > 0) return n; return 0; }
int shortCircuit(int k) { int n; return k > 0 && (n = k) > 1 ? n : 0; }
int filled() { int a[3]; for (int i = 0; i < 3; i++) a[i] = i; return a[2]; }
int instance<let N : int>(int k) { int n; if (N > 0) n = k; return n; }

int everyCase(Side side)
{
    int n;
    switch (side)
    {
    case Side.Left: n = 1; break;
    case Side.Right: n = 2; break;
    }
    return n;
}

int laterPasses()
{
    int previous;
    int total = 0;
    for (int i = 0; i < 3; i++)
    {
        if (i > 0) total += previous;
        for (int j = 0; j < i; j++) total += previous;
        previous = i;
    }
    return total;
}

int caught(int k)
{
    int n;
    do { n = try risky(k); } catch { n = 9; }
    return n;
}

void main()
{
    int last;
    defer printf("%d\n", last);
    printf("%d %d %d %d %d\n", declared(), passed(), addressed(), mutated(), measured());
    printf("%d %d %d %d\n", bothBranches(true), otherReturns(2), sameCondition(3), shortCircuit(4));
    printf("%d %d %d %d %d\n", filled(), instance<1>(3), everyCase(Side.Right), laterPasses(), caught(-1));
    last = Pair(6).a;
}

int setByLambda()
{
    int x;
    let set = [&]() => { x = 1; };
    set();
    return x;
}

// Locals that are read before they have a value.

struct Point { int x; int y; int sum() { return x + y; } }
enum Color { Red, Green }
void use(int value) {}

int scalar() { int n; return n; } // warning: E41016 'n' is used before it is set
int field() { Point p; return p.x; } // warning: E41016 'p'
int method() { Point p; return p.sum(); } // warning: E41016 'p'
int element() { int a[3]; return a[1]; } // warning: E41016 'a'
void index(inout int a[3]) { int i; a[i] = 0; } // warning: E41016 'i'
Color enumeration() { Color c; return c; } // warning: E41016 'c'
void printed() { int n; printf("%d\n", n); } // warning: E41016 'n'
int generic<T>(T t) { int n; return n; } // warning: E41016 'n'

void oncePerVariable()
{
    int n;
    use(n); // warning: E41016 'n'
    use(n);
}

int inLambda()
{
    let f = (int k) => { int n; return n + k; }; // warning: E41016 'n'
    return f(1);
}

int accumulator(int count)
{
    int total;
    for (int i = 0; i < count; i++)
        total += i; // warning: E41016 'total'
    return total;
}

void firstPass(int count)
{
    int previous;
    for (int i = 0; i < count; i++)
    {
        use(previous); // warning: E41035 first pass
        previous = i;
    }
}

void freshOnEachPass(int count)
{
    for (int i = 0; i < count; i++)
    {
        int n;
        use(n); // warning: E41016 'n'
        n = i;
    }
}

int oneBranch(int k)
{
    int n;
    if (k > 0) n = k;
    if (k > 5) use(k);
    return n; // warning: E41035 only some paths
}

int noDefault(int k)
{
    int n;
    switch (k)
    {
    case 0: n = 1; break;
    case 1: n = 2; break;
    }
    return n; // warning: E41035 'n'
}

void deferred()
{
    int n;
    defer use(n); // warning: E41016 'n'
}

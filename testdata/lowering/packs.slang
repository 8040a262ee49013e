// Packs flatten, void is a value, and an unsized array takes its argument's length.
void nothing() { printf("nothing\n"); }
T same<T>(T x) { return x; }
struct Holder<T> { T item; int n; }

void add(inout int total, int x) { total += x; }
int sum<each T : IInteger>(expand each T xs) { int total = 0; expand add(total, (each xs).toInt()); return total; }
int relay<each T : IInteger>(expand each T xs) { return sum(100, expand each xs); }

int total(int xs[])
{
    int result = 0;
    for (int i = 0; i < xs.getCount(); i++) result += xs[i];
    return result;
}
int forwarded(int xs[]) { return total(xs); }
void negateFirst(inout int xs[]) { xs[0] = -xs[0]; }

void main()
{
    same(nothing());
    Holder<void> holder = { nothing(), 2 };
    let mixed = makeTuple(1, nothing(), holder.n);
    printf("%d %d %d\n", sum(), relay(1, 2u), mixed._2);
    int three[3] = { 1, 2, 3 };
    int many[100] = { 5, 6 };
    negateFirst(three);
    printf("%d %d\n", forwarded(three), forwarded(many));
}

// A [&] lambda names the variables themselves, and passing it is like passing what it changes as inout.
import std;
#include "noisy.h"

void afterCall(List<int> xs, IFunc<void> f) { f(); printf("%d\n", int(xs.count)); }
void first(int xs[9], IFunc<void> f) { f(); printf("%d\n", xs[0]); }

Obj returned()
{
    var o = new Obj(3);
    let show = [&]() => { printf("deferred %d\n", o.id); };
    defer show();
    return o;
}

interface IShape { int sides(); }
struct Square : IShape { int sides() { return 4; } }
int sidesOf(IShape s) { let f = [&]() => s.sides(); return f(); }

struct Heavy : IShape { Res res; int sides() { return res.id; } }
int twice(IFunc<int> f) { let g = [&]() => f() + f(); return g(); }

void add(inout int sum, int n) { sum += n; }
int sums<each T>(expand each T terms) where T == int
{
    let copies = () => { int sum = 0; expand add(sum, each terms); return sum; };
    let names = [&]() => { int sum = 0; expand add(sum, each terms); return sum; };
    return copies() + names();
}

static int table[9];
void afterStore(int xs[9]) { table[0] = 2; printf("%d\n", xs[0]); }
void aliased(inout int xs[9]) { afterStore(xs); }

void main()
{
    var r = Res(1);
    let replace = [&](int id) => { r = Res(id); };
    replace(2);
    printf("%d\n", r.id);

    List<int> xs = {1};
    let push = [&]() => { xs.push(2); };
    let outer = [&]() => { push(); };
    afterCall(xs, outer);
    int array[9] = {7};
    first(array, [&]() => { array[0] = 8; });
    printf("%d %d %d\n", int(xs.count), array[0], returned().id);
    printf("%d\n", sidesOf(Square()));
    int calls = 0;
    printf("%d %d %d\n", sidesOf(Heavy(Res(5))), twice([&]() => ++calls), sums(1, 2));
    aliased(table);
}

// Objects are built in place, and one whose initializer throws is taken apart with no __deinit.
import std;
#include "noisy.h"

class Three
{
    Res a;
    Res b = Res(2);
    Res c;
    __init(int failAt) throws Fault
    {
        Res local = Res(9);
        a = Res(1);
        try mayFail(failAt == 1);
        c = Res(3);
        show();
        try mayFail(failAt == 2);
    }
    void show() { printf("%d %d %d\n", a.id, b.id, c.id); }
    __deinit() { printf("~three\n"); }
}

static List<Registered> registry;

class Registered
{
    Obj name;
    int plain;
    Ptr<int> inner;
    __init(int id)
    {
        name = new Obj(id);
        inner = &plain;
        registry.push(this);
        if (id > 100) return;
        plain = 5;
    }
}

class Watcher
{
    Weak<Failing> owner;
    __deinit() { printf("owner %d\n", int(owner.get().hasValue)); }
}

class Failing
{
    Watcher watcher = new Watcher();
    __init() throws Fault
    {
        watcher.owner = Weak<Failing>(this);
        try mayFail(true);
    }
}

class Plain
{
    int x = 3;
    int y = x + 1;
    uint low : 4;
    uint high : 4;
}

class Empty {}

void main()
{
    for (int i = 0; i < 3; i++)
    {
        do { let t = try new Three(i); }
        catch { printf("failed %d\n", i); }
    }
    do { let f = try new Failing(); }
    catch { printf("failed\n"); }

    let r = new Registered(8);
    printf("%d %d\n", registry[0].name.id, *r.inner);

    let p = new Plain();
    let q = new Plain(10, 20, 1, 2);
    q.high = 9;
    printf("%d %d %d %d %d %d\n", p.x, p.y, q.x, q.y, q.low, q.high);
    let e = new Empty();
}

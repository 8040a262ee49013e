// A borrowed global or field is copied first if a later argument, or the branch of an if-let, changes it in a call.
#include "noisy.h"

struct Val
{
    int id;
    __init(int id) { this.id = id; }
    __copy(Val other) { id = other.id + 100; printf("copy %d\n", other.id); }
    __deinit() { printf("~val %d\n", id); }
}

static Optional<Val> maybe = Val(1);
static Val always = Val(2);
void clear() { maybe = none; }
int change() { always = Val(3); return 0; }
void show(Val v, int) { printf("show %d\n", v.id); }

class Box
{
    Optional<Val> held = Val(4);
    Val other = Val(5);
    void touch() { other = Val(6); }
    void reset() { held = none; }
    void run()
    {
        if (let v = held) { touch(); show(v, 0); }
        if (let v = held) { reset(); show(v, 0); }
    }
}

interface INumbered { int number(); }
extension Res : INumbered { int number() { return id; } }
void inspect(INumbered n) { if (let r = n as Res) printf("res %d\n", r.id); }
void swallow(__consuming INumbered n) { printf("swallow %d\n", n.number()); }

void main()
{
    if (let v = maybe) show(v, 0);
    if (let v = maybe) { clear(); show(v, 0); }
    show(always, change());
    (new Box()).run();
    Res r = Res(7);
    inspect(r);
    swallow(r);
    printf("end\n");
}

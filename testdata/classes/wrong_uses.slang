#include "noisy.h"

void use(Early e) {}

class Early
{
    Obj o;
    __init()
    {
        use(this); // error: E60105 before 'this.o' has a value
        o = new Obj(1);
    }
}

class Forgetful
{
    Res r;
    __init() {} // error: E60105 leaves 'this.r'
}

void moved()
{
    Obj o = new Obj(1);
    Obj p = __move(o);
    printf("%d\n", o.id); // error: E60100 after it was moved
}

void movedPlain()
{
    int n = 1;
    int m = __move(n);
    printf("%d\n", n); // error: E60100 after it was moved
}

void payload()
{
    Optional<Res> r = Res(1);
    __borrow inner = r.value;
    r = none; // error: E60106 while 'inner' is in use
    printf("%d\n", inner.id);
}

void plainPayload()
{
    Optional<int> r = 1;
    __borrow inner = r.value;
    r = none; // error: E60106 while 'inner' is in use
    printf("%d\n", inner);
}

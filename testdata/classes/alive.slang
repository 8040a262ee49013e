// An object stays alive while it, or one of its fields, is in use, even if the last other reference goes.
import std;
#include "noisy.h"

struct Part
{
    Res res;
    void look() { clear(); printf("look %d\n", res.id); }
    [mutating] void change() { clear(); res.id++; printf("change %d\n", res.id); }
}

struct Copied
{
    int id;
    __init(int id) { this.id = id; }
    __copy(Copied other) { clear(); id = other.id; }
}

class Holder
{
    int id;
    Part part;
    List<int> items = {1, 2};
    Optional<Res> maybe;
    Optional<Obj> child;
    Copied copied = Copied(5);
    __init(int id) { this.id = id; part = Part(Res(id)); child = new Obj(id); }
    __deinit() { printf("~holder %d\n", id); }
    void finish() { clear(); printf("finish %d\n", id); }
}

static Optional<Holder> current;
void clear() { current = none; }

void byValue(Holder h) { clear(); printf("value %d\n", h.id); }
void byOptional(Optional<Holder> h) { clear(); printf("optional %d\n", h.value.id); }
void byInout(inout int n) { clear(); printf("inout %d\n", ++n); }
void byOut(out int n) { clear(); n = 1; printf("out\n"); }
void plain(int n) { clear(); printf("plain %d\n", n); }
void both(Holder h, inout Holder other) { other = new Holder(99); printf("both %d\n", h.id); }
void field(Res r, inout Holder other) { other = new Holder(98); printf("field %d\n", r.id); }
void show(Holder h, int) { printf("show %d\n", h.id); }

void calls()
{
    current = new Holder(1); current.value.finish();
    current = new Holder(2); byValue(current.value);
    current = new Holder(3); byOptional(current);
    current = new Holder(4); current.value.part.look();
    current = new Holder(5); current.value.part.change();
    current = new Holder(6); byInout(current.value.id);
    current = new Holder(7); byOut(current.value.id);
    current = new Holder(8); plain(current.value.id);
    current = new Holder(9); let c = current.value.copied;
    printf("copied %d\n", c.id);
}

void borrows()
{
    current = new Holder(11);
    for (let x in current.value.items) { clear(); printf("item %d\n", x); }
    current = new Holder(12);
    current.value.maybe = Res(120);
    if (let r = current.value.maybe) { clear(); printf("maybe %d\n", r.id); }
    current = new Holder(13);
    if (let o = current.value.child) { clear(); printf("child %d\n", o.id); }
    current = new Holder(14);
    {
        __borrow p = current.value.part;
        clear();
        printf("part %d\n", p.res.id);
    }
    printf("done\n");
}

void locals()
{
    var h = new Holder(21);
    both(h, h);
    field(h.part.res, h);
    show(h, (h = new Holder(22)).id);
    for (inout x in h.items) { h = new Holder(23 + x); x++; }
    let reset = [&]() => { h = new Holder(26); return 0; };
    show(h, reset());
}

void growing()
{
    List<Obj> list = {new Obj(31)};
    let grow = [&]() => { list.reserve(1000); return 0; };
    let report = (Obj o, int n) => { printf("still %d\n", o.id); };
    report(list[0], grow());
}

void main() { calls(); borrows(); locals(); growing(); }

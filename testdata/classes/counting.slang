// Copies share one object. The last release runs __deinit, then destroys the fields last to first.
#include "noisy.h"

class Whole
{
    Res first = Res(1);
    Obj second = new Obj(2);
    int plain = 7;
    Res third = Res(3);
    __deinit() { printf("~whole %d %d\n", plain, second.id); }
    void bump() { plain++; }
    property int twice { get { return plain * 2; } set { plain = newValue / 2; } }
}

class Link
{
    Obj tag;
    Optional<Link> next;
}

Obj pass(Obj o) { return o; }
void sink(__consuming Obj o) { printf("sink %d\n", o.id); }
void replace(inout Obj o) { o = new Obj(o.id + 1); }
void make(out Obj o) { o = new Obj(30); }
void reassign(Obj o) { o = new Obj(40); printf("inside %d\n", o.id); }

void assignments()
{
    var n = new Link(new Obj(10), new Link(new Obj(11), new Link(new Obj(12), none)));
    n = n;
    n.next = n.next;
    n.next = n.next.value.next;
    printf("skipped\n");
    n = n.next.value;
    printf("at %d\n", n.tag.id);
    n.next = n;
    n.next.value.next = none;
    printf("cycle broken\n");
}

void main()
{
    {
        let a = new Whole();
        {
            let b = a;
            b.bump();
            b.twice += 4;
        }
        printf("%d\n", a.plain);
    }
    assignments();

    var o = pass(pass(new Obj(20)));
    sink(o);
    replace(o);
    reassign(o);
    make(o);
    sink(__move(o));
    printf("%d\n", (new Obj(50)).id);
    Obj pair[2] = {new Obj(60), new Obj(61)};
    let copy = pair;
    pair[1] = pair[0];
    printf("%d %d\n", sizeof(Optional<Obj>), sizeof(Obj));
}

// A reference that is declared with no value may be set later. Using it before stops the program.
// exit: 134
// stderr: unset.slang:27: error: the reference is used before it is set
#include "noisy.h"

class Node { Node next; int id; }
static Obj global;

void main()
{
    Obj never;
    Obj later;
    later = new Obj(1);
    Obj some[3];
    some[1] = later;
    let copies = some;
    global = copies[1];
    let node = new Node();
    node.next = new Node();
    node.next.id = global.id;
    printf("%d\n", node.next.id);

    Obj maybe;
    if (node.id > 0)
        maybe = later;
    printf("before\n");
    maybe.id = 2; // warning: E41035 only some paths set it
}

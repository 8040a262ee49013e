// A field that Slang passes by value keeps that value while the callee assigns to the field.
import std;
#include "noisy.h"

class Record
{
    String name = "a name that is too long to be kept inline";
    int table[20];
    List<int> items = {1, 2};
}

void rename(String old, Record r) { r.name = "another"; printf("%s\n", old); }
void store(int old[20], Record r) { r.table[0] = 5; printf("%d\n", old[0]); }
void append(inout List<int> to, List<int> from) { for (let x in from) to.push(x); }
void make(out Obj o) { o = new Obj(2); }

static int lookups = 0;
struct Finder
{
    Record kept;
    property Record found { get { lookups++; return kept; } }
}

void main()
{
    let r = new Record();
    rename(r.name, r);
    store(r.table, r);
    append(r.items, r.items);
    let finder = Finder(r);
    finder.found.table[1] += 3;
    printf("%d %d %d\n", int(r.items.count), r.table[1], lookups);

    List<Obj> objects = {new Obj(1)};
    __inout first = objects[0];
    make(first);
    printf("%d\n", first.id);
}

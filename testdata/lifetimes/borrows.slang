// Names for places copy nothing; an if-let copies only if its branch changes the optional.
import std;
#include "traced.h"

struct Safe
{
    Key inner;
    property Key key { ref { return inner; } }
}
List<Key> keys() { return { Key(5), Key(6) }; }

void main()
{
    {
        Key all[2] = { Key(1), Key(2) };
        __inout second = all[Key(1).id];
        second = Key(3);
        __borrow made = Key(4);
        for (inout key in all) key.id += made.id;
    }
    for (let key in keys()) printf("key %d\n", key.id);
    {
        let safe = Safe(Key(7));
        printf("lent %d\n", safe.key.id);
    }
    Optional<Note> note = Note(8);
    if (let n = note) printf("borrowed %d\n", n.id);
    if (let n = note) { note = none; printf("copied %d\n", n.id); }
}

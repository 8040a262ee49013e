// Fields move out of locals and temporaries, and what is left is destroyed.
#include "traced.h"

struct Pair
{
    Key left;
    Key right;
    [consuming] Key intoLeft() { return left; }
}

Pair pair(int id) { return { Key(id), Key(id + 1) }; }
Optional<Key> maybe(int id) { return Key(id); }
void renew(inout Key key) { Key old = key; key = Key(old.id + 1); }
void eat(__consuming Key key) { Key local = Key(9); }

void main()
{
    { Pair p = pair(1); Key left = p.left; say("split"); }
    { Key right = pair(3).right; say("kept"); }
    { Key left = pair(5).intoLeft(); say("kept"); }
    { Key key = maybe(7).value; renew(key); eat(key); key = Key(1); }
    { Note note = Note(2); Note other = __move(note); __forget(other); }
    { Key a = Key(3); Key b = Key(4); bool first = false; Key c = first ? a : b; say("chosen"); }
}

// Assignment evaluates the indices, then the value, then finds the place and destroys what was there.
import std;
#include "traced.h"

Key grow(inout List<Key> keys)
{
    keys.reserve(1000);
    return Key(2);
}
int growInts(inout List<int> xs) { xs.reserve(1000); return 5; }

void fill(out Key key, bool fails) throws Failure
{
    say("fill");
    key = Key(5);
    defer printf("still %d\n", key.id);
    try attempt(fails);
}
struct Ring { Key key; }

void main()
{
    List<Key> keys = { Key(1) };
    keys[say("index")] = grow(keys);
    List<int> xs = { 1 };
    xs[0] += growInts(xs);
    printf("%d\n", xs[0]);

    Key local = Key(3);
    Ring ring = { Key(4) };
    do { try fill(ring.key, false); try fill(keys[0], true); } catch { say("caught"); }
    do { try fill(local, true); } catch { say("caught"); }
}

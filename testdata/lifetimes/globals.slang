// Owned globals are built in order and destroyed in reverse, even if main throws.
// exit: 1
// stderr: uncaught
#include "traced.h"

static Key first = Key(1);
static int next = first.id + 1;
static Key second = Key(next);
struct Registry { static Optional<Key> spare; }

int once(int id) { static Key key = Key(id); return key.id; }

void main() throws Failure
{
    printf("%d\n", once(5) + once(6));
    second = Key(3);
    Registry.spare = Key(4);
    try attempt(true);
}

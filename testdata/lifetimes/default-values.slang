// `T x;` and `{}` run the initializer that takes no arguments, or apply the fields' defaults.
#include "traced.h"

struct Ticket
{
    int id;
    __init() { id = 7; say("ticket"); }
    __deinit() { printf("-%d\n", id); }
}
struct Handle { int id = 3; __deinit() { printf("-%d\n", id); } }
struct Desk { Key key = Key(1); int twice = key.id * 2; Ticket ticket; Optional<Key> spare; int plain; }

void main()
{
    { Desk desk; printf("%d %d %d\n", desk.twice, int(desk.spare.hasValue), desk.plain); }
    { Desk desk = { Key(4) }; printf("%d\n", desk.twice); }
    { Handle handles[3] = {}; handles[0].id = 5; }
    { Tuple<Ticket, int> pair; }
    Key late;
    say("empty");
    late = Key(6);
}

// Temporaries die at the end of their full expression, last first, and only if they were made.
#include "traced.h"

int both(Key a, Key b) { return say("both"); }
int eat(__consuming Key a, int n, __consuming Key b) { return say("eat"); }
Optional<Key> find(Key probe) { return Key(probe.id + 1); }
int measured() { Key local = Key(8); return Key(9).id; }
struct Two { Key a; int n; Key b; }

void main()
{
    bool no = false;
    both(Key(1), no ? Key(2) : Key(3));
    if (no && Key(4).id > 0 || Key(5).id > 0) say("then");
    if (let found = find(Key(6))) printf("found %d\n", found.id);
    measured();
    do { eat(Key(1), try attempt(false), Key(2)); eat(Key(3), try attempt(true), Key(4)); }
    catch { say("caught"); }
    do { Two two = { Key(5), try attempt(true), Key(6) }; }
    catch { say("caught"); }
    Key(7);
    int sum = (Key(1), say("comma")); // warning: E41024
}

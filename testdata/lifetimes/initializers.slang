// An initializer builds a default only if it could be seen, and an error destroys the fields set so far.
#include "traced.h"

struct Door
{
    Key front = Key(1);
    Key back = Key(2);

    __init(int id) { front = Key(id); }
    __init(bool swapped)
    {
        if (swapped) { back = Key(3); front = Key(4); }
        else { front = Key(5); back = Key(front.id + 1); }
    }
    __init(float unused) { printf("saw %d\n", back.id); back = Key(7); }
    __init(int id, bool fails) throws Failure
    {
        back = Key(id);
        Key local = Key(9);
        try attempt(fails);
    }
    __init(int a, int b, int c) { this = Door(a + b + c); }
    __deinit() { say("door"); }
}

void main()
{
    Door(8);
    Door(true);
    Door(1.0);
    do { try Door(8, true); } catch { say("caught"); }
    Door(1, 2, 3);
}

// A variable that may be empty cannot be used.
#include "traced.h"

void eat(__consuming Key key) {}
void fill(out Key key) throws Failure { key = Key(1); }

int afterMove(bool moves)
{
    Note note = Note(1);
    if (moves) __move(note);
    return note.id; // error: E60100 note
}

int neverSet()
{
    Key key;
    return key.id; // error: E60101 key
}

int laterClause(int n)
{
    switch (n)
    {
    case 0: Key key = Key(1);
    case 1: return key.id; // error: E60101 key
    }
    return 0;
}

int afterFailedOut()
{
    Key key = Key(1);
    do { try fill(key); }
    catch { return key.id; } // error: E60100 key
    return 0;
}

void leavesEmpty(inout Key key)
{
    eat(key); // error: E60104 key
}

struct Half
{
    Key a;
    Key b;
    __init(int id) { a = Key(id); } // error: E60105 b
}

// Every way out of a scope runs its cleanups, last first.
#include "traced.h"

int leave(int how) throws Failure
{
    Key outer = Key(1);
    rounds: for (int i = 0; i < 1; say("step"), i++)
    {
        defer say("deferred");
        Key inner = Key(2);
        while (true)
        {
            Key deepest = Key(3);
            if (how == 0) break;
            if (how == 1) break rounds;
            if (how == 2) return say("result");
            if (how == 3) throw Failure.Refused;
            try attempt(true);
        }
        if (how == 0) continue;
        say("unreached");
    }
    return say("end");
}

void main()
{
    for (int how = 0; how < 5; how++)
    {
        do { Key guard = Key(9); try leave(how); }
        catch { say("caught"); }
    }
}

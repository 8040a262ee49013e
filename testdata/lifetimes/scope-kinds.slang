// Unbraced bodies and defer bodies are scopes; a for header outlives the passes.
#include "traced.h"

void main()
{
    bool yes = true;
    if (yes) defer say("if body");
    for (Key header = Key(1); header.id < 3; header.id++) defer say("pass");
    int late = 1;
    {
        defer
        {
            Key inside = Key(4);
            defer say("nested");
            for (int i = 0; i < 9; i++)
            {
                if (i == late) break;
                printf("loop %d\n", i);
            }
            do { try attempt(true); } catch { say("caught inside"); }
        }
        late = 2;
    }
    int n = 0;
    do { Key pass = Key(5); } while (Key(6).id < n);
}

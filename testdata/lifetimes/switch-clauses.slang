// A clause is a scope. Later clauses see its plain locals' values, and its owned locals empty.
#include "traced.h"

void run(int n)
{
    switch (n)
    {
    case 0:
        int count = 7;
        Key key = Key(1);
    default:
        key = Key(2);
        say("default");
    case 2:
        printf("count %d\n", count);
        break;
    case 3:
        key = Key(3);
        return;
    }
    say("after");
}

void main() { for (int n = 0; n < 4; n++) run(n); }

// A borrow cannot outlive a change that may free what it names.
import std;
#include "traced.h"

void pushed(inout List<int> xs)
{
    for (let x in xs) { xs.push(1); printf("%d\n", x); } // error: E60106 'xs' is changed by a call while a loop
}

int moved(__consuming Key key)
{
    __borrow name = key;
    __move(key); // error: E60106 'name'
    return name.id;
}

void underDefer(__consuming Key key) throws Key
{
    defer printf("%d\n", key.id); // error: E60102 key
    throw key;
}

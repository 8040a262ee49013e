// A defer may consume a variable, or give one the value that the function must leave in it.
#include "../lifetimes/traced.h"

void drop(__consuming Key key) { say("drop"); }

void consumes()
{
    let key = Key(1);
    defer drop(key);
    say("body");
}

void seesTheReplacement()
{
    var key = Key(2);
    defer printf("%d\n", key.id);
    drop(key);
    key = Key(3);
}

void refills(inout Key key) throws Failure
{
    drop(key);
    defer key = Key(5);
    try attempt(true);
}

struct Late
{
    Key key;
    __init() { defer key = Key(6); say("init"); }
}

void main()
{
    consumes();
    seesTheReplacement();
    var key = Key(4);
    do { try refills(key); } catch { say("caught"); }
    Late late;
}

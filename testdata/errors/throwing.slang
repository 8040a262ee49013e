// Errors that are not marked, not handled, or of the wrong type.

enum Parse { Bad }
enum Disk { Full }
int parse() throws Parse { throw Parse.Bad; }
int safe() { return 0; }

void quiet()
{
    try parse(); // error: E30093
    throw Parse.Bad; // error: E30115
}

void loud(int n) throws Parse
{
    parse(); // error: E30094
    let a = try n; // error: E30090
    let b = try safe(); // error: E30091
    defer { try parse(); } // error: E30114
    defer { throw Parse.Bad; } // error: E30113
}

void other() throws Disk
{
    try parse(); // error: E30095
    throw Parse.Bad; // error: E30116
}

void wrongHandler()
{
    do { try parse(); } // error: E30093
    catch (e : Disk) {}
}

void inLambda() throws Parse
{
    let f = () => try parse(); // error: E30093
}

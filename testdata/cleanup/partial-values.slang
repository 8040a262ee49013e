// An error in the middle of building a value destroys the parts made so far, latest first.
import std;
#include "../lifetimes/traced.h"

void both(__consuming Key key, int other) {}

struct Part
{
    Key key;
    __init(int id, bool fails) throws Failure { key = Key(id); try attempt(fails); }
    __deinit() { say("part"); }
}

struct Whole
{
    Part first, second;
    __init() throws Failure { first = try Part(7, false); second = try Part(8, true); }
    __deinit() { say("whole"); }
}

void main()
{
    do { Key keys[3] = { Key(1), Key(2), Key(try attempt(true)) }; } catch { say("array"); }
    do { List<Key> keys = { Key(3), Key(4), Key(try attempt(true)) }; } catch { say("list"); }
    do { both(Key(5), try attempt(true)); } catch { say("call"); }
    do { let pair = makeTuple(Key(6), try attempt(true)); } catch { say("tuple"); }
    do { let whole = try Whole(); } catch { say("nested"); }
}

// A raw pointer may be passed straight from a temporary, but not kept; nor returned straight from a local.
import std;

List<int> made() { return {1}; }
int first(int* p) { return *p; }

int passed() { return first(made().data); }
void stored() { let p = made().data; } // error: E60204 temporary
class Keeper { int* p; }
void inObject() { let k = new Keeper(made().data); } // error: E60204 temporary
int* returned() { List<int> xs; return xs.data; } // error: E60204 'xs'
int* ofParameter(List<int> xs) { return xs.data; }
int* chosen(bool b) { List<int> xs; return b ? xs.data : nullptr; } // error: E60204 'xs'

// A temporary that has been given a name lasts as long as that does.
Optional<List<int>> maybeMade() { return made(); }

int* named()
{
    __borrow list = made();
    let p = list.data;
    if (let other = maybeMade()) { let q = other.data; }
    return list.data; // error: E60204 'list'
}

void main() {}

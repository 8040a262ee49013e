// A raw pointer may be passed straight from a temporary, but not kept; nor returned straight from a local.
import std;

List<int> made() { return {1}; }
int first(int* p) { return *p; }

int passed() { return first(made().data); }
void stored() { let p = made().data; } // error: E60204 temporary
int* returned() { List<int> xs; return xs.data; } // error: E60204 'xs'
int* ofParameter(List<int> xs) { return xs.data; }

void main() {}

// Nothing moves out of an element, a global, a borrow, a pointee or a struct with __deinit.
import std;
#include "traced.h"

static Key shared = Key(1);
struct Sealed { Key key; __deinit() {} }

Key fromGlobal() { return shared; } // error: E60200 'Key' is move-only
Key fromBorrow(Key key) { return key; } // error: E60200 cannot copy 'key'
Key fromPointer(Key* p) { return *p; } // error: E60200 move-only
Key fromList(inout List<Key> keys) { return keys[0]; } // error: E60200 cannot copy 'keys[...]'
Key fromSealed(__consuming Sealed sealed) { return sealed.key; } // error: E60200 cannot copy 'sealed.key'
Note fromElement(inout Note notes[2]) { return __move(notes[1]); } // error: E60103 out of an array
Note fromName(__consuming Note note) { __borrow name = note; return __move(name); } // error: E60103 out of a borrow
void changed(Key key) { key.id = 1; } // error: E60200 changing the borrowed parameter 'key'

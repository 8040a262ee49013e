// An owned value is never made from zeros.
#include "traced.h"

struct Handle { int descriptor; __deinit() {} }
struct Ring { int n; Key key; }

static Key unset; // error: E60202 'Key' has no default value

void braces() { Handle handle = {}; } // error: E60202
void zero() { Ring ring = (Ring)0; } // error: E60202
void shortList() { Key keys[2] = { Key(1) }; } // error: E60202 'Key' has no default value
void bits() { Key key = bit_cast<Key>(1); } // error: E60203 owned type
int bytes(Note note) { return reinterpret<int>(note); } // error: E60203 owned type

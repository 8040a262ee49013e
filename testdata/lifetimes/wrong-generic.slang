// Generic code that copies a move-only type is the fault of the outermost call.
import std;
#include "traced.h"

interface INumbered {}
extension Key : INumbered {}

T inner<T>(T x) { return x; }
T outer<T>(T x) { return inner(x); }
void keep(INumbered x) { INumbered kept = x; }

void copies(Key key) { outer(key); } // error: E60200 'Key' is move-only
void resizes(inout List<Key> keys) { keys.resize(2); } // error: E60202 'Key' has no default value
void stores() { INumbered x = Key(1); } // error: E60200 cannot store a move-only 'Key'
void storesLater(Key key) { keep(key); } // error: E60200 move-only

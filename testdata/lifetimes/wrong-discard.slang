// A discard runs no cleanup, so no destructor may be pending.
#include "traced.h"

void clip(bool hidden) { if (hidden) discard; }
int clipped(bool hidden) { clip(hidden); return 0; }
void look(Key key, int later) {}

void direct() { Key key = Key(1); discard; } // error: E60205 the destructor of 'key'
void inCallee() { Key key = Key(1); clip(true); } // error: E60205 the destructor of 'key'
void inArgument() { look(Key(1), clipped(true)); } // error: E60205 the destructor of a temporary
void afterScope() { { Key key = Key(1); } look(Key(2), 0); discard; }
void afterMove() { Key key = Key(1); __move(key); discard; }

// What cannot run in a CPU program is no error while main does not reach it.
class Counter { int count; void bump() { count++; } }
uniform int threshold;
int elsewhere();

int unused(Counter counter) { counter.bump(); if (threshold > 0) discard; return elsewhere(); }

void main() { printf("fine\n"); }

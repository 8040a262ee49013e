// exit: 134
// stderr: an initializer threw after storing 'this'
#include "noisy.h"

static Optional<Eager> seen;

class Eager
{
    __init() throws Fault { seen = this; printf("stored\n"); try mayFail(true); }
}

void main()
{
    do { try new Eager(); }
    catch { printf("not reached\n"); }
}

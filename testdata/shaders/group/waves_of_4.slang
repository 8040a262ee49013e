// only: cpu
// buffer: wrong uint 0
// expect: wrong uint 0

#define LANES 4
#include "waves.slang"

// only: cpu
// buffer: wrong uint 0
// expect: wrong uint 0

#define LANES 64
#include "waves.slang"

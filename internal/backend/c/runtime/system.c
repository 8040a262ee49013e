#include "clock.c"
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

static inline u64 sl_entropy(void) {
	u64 bits;
	return getentropy(&bits, sizeof bits) == 0 ? bits : (u64)sl_monotonic_clock() ^ (u64)getpid() << 40;
}

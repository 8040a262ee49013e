#include <errno.h>
#include <time.h>

static inline i64 sl_monotonic_clock(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000000000ll + now.tv_nsec;
}

static inline void sl_sleep(i64 nanoseconds) {
	struct timespec left = {nanoseconds / 1000000000, nanoseconds % 1000000000};
	while (nanoseconds > 0 && nanosleep(&left, &left) != 0 && errno == EINTR) {}
}
